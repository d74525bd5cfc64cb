#pragma once

#include <glad/gl.h>

namespace phame {

/// The depths that the sun sees. It stays bound to its unit, where a sample compares four of them.
class ShadowMap {
 public:
  ShadowMap(int unit, int side);
  ~ShadowMap();
  ShadowMap(const ShadowMap&) = delete;
  ShadowMap& operator=(const ShadowMap&) = delete;

  /// Clears it, and draws into it.
  void clear() const;

 private:
  int unit_;
  int side_;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
};

}  // namespace phame

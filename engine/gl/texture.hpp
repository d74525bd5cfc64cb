#pragma once

#include <glad/gl.h>

#include "render/viewport.hpp"

namespace phame {

/// A 2D texture, clamped at its edges. Every call leaves it bound to its unit.
class Texture {
 public:
  enum class Format : bool {
    /// RGBA8, filtered within and between levels.
    colors,
    /// Four of 32 bits a texel, for `texelFetch`.
    words,
  };

  /// One that nothing stays bound to.
  static constexpr int spare_unit = 7;

  Texture(int unit, Format format, Pixels size, int last_level = 0);
  ~Texture() { glDeleteTextures(1, &name_); }
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  [[nodiscard]] Pixels size() const { return size_; }
  [[nodiscard]] GLuint name() const { return name_; }
  void bind() const { bind(unit_); }
  void bind(int unit) const;
  void write(int level, Pixels corner, Pixels size, const void* texels) const;
  void make_mipmaps() const;
  /// Makes it wrap round instead.
  void repeat() const;

  /// The longest side that the driver takes.
  static int max_side();

 private:
  GLuint name_ = 0;
  int unit_;
  GLenum layout_;
  GLenum component_;
  Pixels size_;
};

}  // namespace phame

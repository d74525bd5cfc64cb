#pragma once

#include <glad/gl.h>

#include "assets/image.hpp"
#include "render/viewport.hpp"

namespace phame {

/// An RGBA8 picture to draw into.
class Framebuffer {
 public:
  explicit Framebuffer(Pixels size);
  ~Framebuffer() { release(); }
  Framebuffer(const Framebuffer&) = delete;
  Framebuffer& operator=(const Framebuffer&) = delete;

  [[nodiscard]] Pixels size() const { return size_; }
  void draw_into() const;
  /// Keeps drawing and clearing within a rectangle, given from the top left.
  void scissor(Pixels min, Pixels max) const { glScissor(min.x, size_.y - max.y, max.x - min.x, max.y - min.y); }
  void copy_to_screen() const;
  [[nodiscard]] Image read() const;

 private:
  void release();

  GLuint name_ = 0;
  GLuint colors_ = 0;
  Pixels size_;
};

}  // namespace phame

#pragma once

#include <glad/gl.h>

#include <optional>

#include "gl/texture.hpp"
#include "phame/image.hpp"
#include "render/viewport.hpp"

namespace phame {

/// An RGBA8 picture to draw into. Its first row is its top one, as in an image, so y of -1 in clip space is the top:
/// a projection with y up must be mirrored, which makes front faces clockwise.
class Framebuffer {
 public:
  struct Shape {
    Pixels size{1, 1};
    bool has_depth = false;
    /// With more than one, it has no `texture`, and must be copied into another to be read.
    int samples = 1;
    /// It has mipmaps, and repeats.
    bool is_material = false;

    bool operator==(const Shape&) const = default;
  };

  explicit Framebuffer(const Shape& shape);
  ~Framebuffer() { release(); }
  Framebuffer(const Framebuffer&) = delete;
  Framebuffer& operator=(const Framebuffer&) = delete;

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Pixels size() const { return shape_.size; }
  [[nodiscard]] const Texture& texture() const { return texture_.value(); }

  /// All of it, with the scissor test on.
  void draw_into() const;
  /// Draws into it, and makes it clear.
  void clear() const;
  /// Its colours, stretched to fit and with their samples averaged. The other is left being drawn into.
  void copy_to(const Framebuffer& other) const;
  [[nodiscard]] Image read() const;

 private:
  GLuint attach_storage(GLenum attachment, GLenum format) const;
  void release();

  Shape shape_;
  GLuint name_ = 0;
  std::optional<Texture> texture_;
  GLuint sampled_colors_ = 0;
  GLuint depth_ = 0;
};

/// Keeps drawing and clearing within a rectangle.
inline void scissor(Pixels min, Pixels max) { glScissor(min.x, min.y, max.x - min.x, max.y - min.y); }
/// Makes a rectangle opaque, and leaves the scissor there.
void fill(Pixels min, Pixels max, const Color& color);

}  // namespace phame

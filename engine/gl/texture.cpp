#include "gl/texture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace phame {

Texture::Texture(int unit, Format format, Pixels size, int last_level)
    : unit_(unit),
      layout_(format == Format::colors ? GL_RGBA : GL_RGBA_INTEGER),
      component_(format == Format::colors ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT),
      size_(size) {
  if (std::max(size.x, size.y) > max_side()) {
    throw std::runtime_error(fmt::format("a texture of {}x{} is needed, and the graphics driver's limit is {} a side",
                                         size.x, size.y, max_side()));
  }
  const bool colors = format == Format::colors;
  glGenTextures(1, &name_);
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  !colors          ? GL_NEAREST
                  : last_level > 0 ? GL_LINEAR_MIPMAP_LINEAR
                                   : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, colors ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last_level);
  for (int level = 0; level <= last_level; ++level) {
    glTexImage2D(GL_TEXTURE_2D, level, colors ? GL_RGBA8 : GL_RGBA32UI, std::max(size.x >> level, 1),
                 std::max(size.y >> level, 1), 0, layout_, component_, nullptr);
  }
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name_);
}

void Texture::write(int level, Pixels corner, Pixels size, const void* texels) const {
  bind();
  glTexSubImage2D(GL_TEXTURE_2D, level, corner.x, corner.y, size.x, size.y, layout_, component_, texels);
}

void Texture::make_mipmaps() const {
  bind();
  glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::repeat() const {
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

int Texture::max_side() {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

}  // namespace phame

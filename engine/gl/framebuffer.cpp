#include "gl/framebuffer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace phame {

Framebuffer::Framebuffer(Pixels size) : size_(size) {
  glGenRenderbuffers(1, &colors_);
  glBindRenderbuffer(GL_RENDERBUFFER, colors_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
  glGenFramebuffers(1, &name_);
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors_);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    release();
    throw std::runtime_error(fmt::format("the graphics driver cannot draw a picture of {}x{} pixels", size.x, size.y));
  }
}

void Framebuffer::release() {
  glDeleteFramebuffers(1, &name_);
  glDeleteRenderbuffers(1, &colors_);
}

void Framebuffer::draw_into() const {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  glViewport(0, 0, size_.x, size_.y);
  glEnable(GL_SCISSOR_TEST);
}

void Framebuffer::copy_to_screen() const {
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Framebuffer::read() const {
  const std::size_t row_bytes = std::size_t{Image::channels} * size_.x;
  Image image{size_.x, size_.y, std::vector<std::uint8_t>(row_bytes * size_.y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  // GL's first row is the bottom one.
  const auto row = [&](int y) { return image.pixels.data() + row_bytes * y; };
  for (int y = 0; y < size_.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size_.y - 1 - y));
  return image;
}

}  // namespace phame

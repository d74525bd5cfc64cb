#include "gl/framebuffer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "render/styles.hpp"

namespace phame {

Framebuffer::Framebuffer(const Shape& shape) : shape_(shape) {
  const Pixels size = shape.size;
  if (shape.samples <= 1) {
    texture_.emplace(Texture::spare_unit, Texture::Format::colors, size,
                     shape.is_material ? last_mipmap_level(size) : 0);
    if (shape.is_material) texture_->repeat();
  }
  glGenFramebuffers(1, &name_);
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  if (texture_) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_->name(), 0);
  if (!texture_) sampled_colors_ = attach_storage(GL_COLOR_ATTACHMENT0, GL_RGBA8);
  if (shape.has_depth) depth_ = attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    release();
    throw std::runtime_error(fmt::format("the graphics driver cannot draw a picture of {}x{} pixels", size.x, size.y));
  }
}

GLuint Framebuffer::attach_storage(GLenum attachment, GLenum format) const {
  GLint most_samples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
  GLuint storage = 0;
  glGenRenderbuffers(1, &storage);
  glBindRenderbuffer(GL_RENDERBUFFER, storage);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, shape_.samples > 1 ? std::min(shape_.samples, most_samples) : 0,
                                   format, size().x, size().y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
  return storage;
}

void Framebuffer::release() {
  glDeleteFramebuffers(1, &name_);
  glDeleteRenderbuffers(1, &sampled_colors_);
  glDeleteRenderbuffers(1, &depth_);
}

void Framebuffer::draw_into() const {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  glViewport(0, 0, size().x, size().y);
  glEnable(GL_SCISSOR_TEST);
  scissor({0, 0}, size());
}

void Framebuffer::clear() const {
  draw_into();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | (shape_.has_depth ? GL_DEPTH_BUFFER_BIT : 0));
}

void Framebuffer::copy_to(const Framebuffer& other) const {
  other.draw_into();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
  glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, other.size().x, other.size().y, GL_COLOR_BUFFER_BIT,
                    size() == other.size() ? GL_NEAREST : GL_LINEAR);
}

Image Framebuffer::read() const {
  Image image{size().x, size().y, std::vector<std::uint8_t>(std::size_t{Image::channels} * size().x * size().y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
  glReadPixels(0, 0, size().x, size().y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  return image;
}

void fill(Pixels min, Pixels max, const Color& color) {
  const glm::vec4 on_black = premultiplied(color);
  scissor(min, max);
  glClearColor(on_black.r, on_black.g, on_black.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace phame

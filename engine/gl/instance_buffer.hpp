#pragma once

#include <glad/gl.h>

#include <span>

#include "render/draw_list.hpp"

namespace phame {

/// A frame's instances on the GPU, with the vertex array that reads them. It stays bound.
class InstanceBuffer {
 public:
  InstanceBuffer();
  ~InstanceBuffer();
  InstanceBuffer(const InstanceBuffer&) = delete;
  InstanceBuffer& operator=(const InstanceBuffer&) = delete;

  void write(std::span<const Instance> instances);
  void draw(std::size_t first, std::size_t count) const;

 private:
  GLuint vertex_array_ = 0;
  GLuint buffer_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace phame

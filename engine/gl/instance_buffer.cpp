#include "gl/instance_buffer.hpp"

#include <bit>
#include <cstddef>

namespace phame {
namespace {

// The vertex shader's two inputs.
constexpr GLuint position_and_scale = 0;
constexpr GLuint words = 1;

const void* buffer_offset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

}  // namespace

InstanceBuffer::InstanceBuffer() {
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  glGenBuffers(1, &buffer_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  for (const GLuint input : {position_and_scale, words}) {
    glEnableVertexAttribArray(input);
    glVertexAttribDivisor(input, 1);
  }
}

InstanceBuffer::~InstanceBuffer() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
}

void InstanceBuffer::write(std::span<const Instance> instances) {
  // Asking for the same size again lets the driver swap in other storage, rather than wait for the last frame.
  capacity_ = std::max(capacity_, std::bit_ceil(instances.size_bytes()));
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STREAM_DRAW);
  glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data());
}

void InstanceBuffer::draw(std::size_t first, std::size_t count) const {
  // GL 3.3 cannot start at an instance, so the inputs start there instead.
  const std::size_t start = first * sizeof(Instance);
  glVertexAttribPointer(position_and_scale, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), buffer_offset(start));
  glVertexAttribIPointer(words, 4, GL_UNSIGNED_INT, sizeof(Instance), buffer_offset(start + offsetof(Instance, turn)));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
}

}  // namespace phame

#pragma once

#include <glad/gl.h>

namespace phame {

/// The core profile draws nothing without one, though the vertex shader takes no inputs. It stays bound.
class VertexArray {
 public:
  VertexArray() {
    glGenVertexArrays(1, &name_);
    glBindVertexArray(name_);
  }
  ~VertexArray() { glDeleteVertexArrays(1, &name_); }
  VertexArray(const VertexArray&) = delete;
  VertexArray& operator=(const VertexArray&) = delete;

 private:
  GLuint name_ = 0;
};

}  // namespace phame

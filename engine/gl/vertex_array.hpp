#pragma once

#include <glad/gl.h>

namespace phame {

/// The core profile draws nothing without one, even where the vertex shader takes no inputs. A new one is bound.
class VertexArray {
 public:
  VertexArray() {
    glGenVertexArrays(1, &name_);
    bind();
  }
  ~VertexArray() { glDeleteVertexArrays(1, &name_); }
  VertexArray(const VertexArray&) = delete;
  VertexArray& operator=(const VertexArray&) = delete;

  void bind() const { glBindVertexArray(name_); }

 private:
  GLuint name_ = 0;
};

}  // namespace phame

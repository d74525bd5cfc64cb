#pragma once

#include <glad/gl.h>

#include <string>

namespace phame {

/// A linked pair of shaders.
class ShaderProgram {
 public:
  ShaderProgram(const std::string& vertex_source, const std::string& fragment_source);
  ~ShaderProgram() { glDeleteProgram(name_); }
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;

  void use() const { glUseProgram(name_); }
  /// -1 for one that the shaders do not use; GL ignores what is set there.
  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  GLuint name_;
};

}  // namespace phame

#pragma once

#include <glad/gl.h>

#include <string>

namespace phame {

/// A linked pair of shaders.
class Program {
 public:
  Program(const std::string& vertex_source, const std::string& fragment_source);
  ~Program() { glDeleteProgram(name_); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const { glUseProgram(name_); }
  /// -1 for one that the shaders do not use; GL ignores what is set there.
  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  GLuint name_;
};

}  // namespace phame

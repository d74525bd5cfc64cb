#include "gl/program.hpp"

#include <array>
#include <stdexcept>

namespace phame {
namespace {

std::string read_log(PFNGLGETSHADERINFOLOGPROC get_log, GLuint name) {
  std::array<char, 4096> text{};
  get_log(name, text.size(), nullptr, text.data());
  return text.data();
}

/// Returns what the compiler had to say.
std::string attach(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  std::string log = read_log(glGetShaderInfoLog, shader);
  glDeleteShader(shader);
  return log;
}

}  // namespace

ShaderProgram::ShaderProgram(const std::string& vertex_source, const std::string& fragment_source)
    : name_(glCreateProgram()) {
  std::string log = attach(name_, GL_VERTEX_SHADER, vertex_source);
  log += attach(name_, GL_FRAGMENT_SHADER, fragment_source);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    log += read_log(glGetProgramInfoLog, name_);
    glDeleteProgram(name_);
    throw std::runtime_error("the graphics driver refused a shader:\n" + log);
  }
}

}  // namespace phame

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gl/glsl_error.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "render/shader_values.hpp"

namespace phame {

/// Binds a sheet to a unit. Sheet 0 is a clear one.
using BindSheet = std::function<void(std::uint32_t sheet, int unit)>;

/// An author's code with the declarations of its uniforms, to be put into the source of a shader. The engine's part
/// comes before it, and declares `uniform float uTime` and the prototypes of what the author defines.
std::string authored_source(const ShaderCode& code);

/// The mistakes that a driver's log tells of, in a shader that holds `authored_source(code)`. There is at least one.
std::vector<GlslError::Mistake> mistakes_in(const ShaderCode& code, const std::string& log);

/// A program in which one shader, or both, hold an author's code.
///
///     const AuthoredProgram shader(code, vertex, prelude + authored_source(code));
///     shader.use(values, bind_sheet);
class AuthoredProgram {
 public:
  /// The author's textures take the units from this one on.
  static constexpr int first_unit = 8;

  /// Throws `GlslError`.
  AuthoredProgram(const ShaderCode& code, const std::string& vertex_source, const std::string& fragment_source);

  [[nodiscard]] const ShaderProgram& program() const { return *program_; }
  /// Uses it, and sets `uTime` and the author's uniforms.
  void use(const ShaderValues& values, const BindSheet& bind) const;

 private:
  std::optional<ShaderProgram> program_;
  GLint time_ = -1;
  std::vector<GLint> uniforms_;
};

}  // namespace phame

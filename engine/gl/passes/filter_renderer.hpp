#pragma once

#include <map>

#include "gl/authored_program.hpp"
#include "gl/framebuffer.hpp"
#include "render/filters/filter_step.hpp"

namespace phame {

/// Draws the steps of filters. Each shader is compiled when it is first needed.
class FilterRenderer {
 public:
  /// Writes every pixel of the target.
  void draw(const FilterStep& step, const Framebuffer& target, const BindSheet& bind);
  /// Throws `GlslError`.
  const AuthoredProgram& compiled(const ShaderCode& code);

 private:
  const ShaderProgram& built_in(const FilterStep& step);

  /// By shader and, for a blur, its number of pairs.
  std::map<std::pair<FilterStep::Shader, int>, ShaderProgram> built_in_;
  std::map<const ShaderCode*, AuthoredProgram> authored_;
};

}  // namespace phame

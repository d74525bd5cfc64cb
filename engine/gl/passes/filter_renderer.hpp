#pragma once

#include <map>

#include "gl/authored_program.hpp"
#include "gl/framebuffer.hpp"
#include "render/filters/filter_step.hpp"

namespace phame {

/// Draws the steps of filters. Each shader is compiled when it is first needed.
class FilterRenderer {
 public:
  /// Over all of the viewport, which is of that size, without blending.
  void draw(const FilterStep& step, glm::vec2 size, const BindSheet& bind);
  /// Throws `GlslError`.
  const AuthoredProgram& compiled(const ShaderCode& code);

 private:
  const ShaderProgram& built_in(const FilterStep& step);

  /// By shader and, for a blur, its number of pairs.
  std::map<std::pair<FilterStep::Shader, int>, ShaderProgram> built_in_;
  std::map<const ShaderCode*, AuthoredProgram> authored_;
};

}  // namespace phame

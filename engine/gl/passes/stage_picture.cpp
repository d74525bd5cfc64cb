#include "gl/passes/stage_picture.hpp"

namespace phame {

void StagePicture::draw(FilterRenderer& filters, Rows rows) const {
  const Pixels drawable = viewport.drawable;
  const Pixels size = viewport.size;
  Pixels corner = viewport.corner;
  Box covered = area;
  if (rows == Rows::bottom_first) {
    corner.y = drawable.y - corner.y - size.y;
    covered.min.y = drawable.y - area.min.y;
    covered.max.y = drawable.y - area.max.y;
  }
  glViewport(0, 0, drawable.x, drawable.y);
  glEnable(GL_SCISSOR_TEST);
  if (size != drawable) fill({0, 0}, drawable, bar_color);
  scissor(corner, corner + size);

  FilterStep step{FilterStep::Shader::backed};
  step.inputs[0].mapping = {1.0 / covered.size(), -covered.min / covered.size()};
  step.values[0] = premultiplied(background);
  step.values[0].a = 1;
  filters.draw(step, drawable, [this](std::uint32_t /*sheet*/, int unit) { texture->bind(unit); });
}

}  // namespace phame

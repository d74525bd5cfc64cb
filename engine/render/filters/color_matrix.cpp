#include "render/filters/color_matrix.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "world/nodes/node_store.hpp"

namespace phame {
namespace {

using Rgb = glm::dvec3;

consteval int matrix_setting(std::string_view name) { return look_offset(NodeKind::color_matrix, name); }

glm::dmat4 scaled_and_shifted(Rgb scale, Rgb shift) { return glm::scale(glm::translate(glm::dmat4(1), shift), scale); }

glm::dmat4 saturated(double amount) {
  // Rec. 709.
  const Rgb luminance(0.2126, 0.7152, 0.0722);
  return {glm::outerProduct(Rgb(1 - amount), luminance) + glm::dmat3(amount)};
}

}  // namespace

glm::dmat4 color_matrix_of(const Slot* look) {
  const auto number = [look](int offset) { return look[offset].number; };
  const auto rgb = [look](int offset) { return Rgb(read_color(look + offset)); };
  const double contrast = number(matrix_setting("contrast"));
  const double invert = number(matrix_setting("invert"));

  // About the line of greys, so that a third of a turn takes red to green.
  glm::dmat4 matrix = glm::rotate(glm::dmat4(1), number(matrix_setting("hue")), Rgb(1));
  matrix = saturated(number(matrix_setting("saturation")) * (1 - number(matrix_setting("greyscale")))) * matrix;
  matrix = scaled_and_shifted(Rgb(contrast * number(matrix_setting("brightness"))), Rgb((1 - contrast) / 2)) * matrix;
  matrix = scaled_and_shifted(Rgb(1 - 2 * invert), Rgb(invert)) * matrix;
  matrix =
      glm::dmat4(glm::dmat3(rgb(matrix_setting("red")), rgb(matrix_setting("green")), rgb(matrix_setting("blue")))) *
      matrix;
  const Color added = read_color(look + matrix_setting("add"));
  return scaled_and_shifted(rgb(matrix_setting("tint")), Rgb(added) * added.a) * matrix;
}

}  // namespace phame

#include "render/pattern_painter.hpp"

#include <array>
#include <cmath>

namespace phame {
namespace {

/// The four lines that divide a length into two borders and a middle. Borders that do not fit shrink alike.
std::array<double, 4> divided(double length, double before, double after) {
  const double fit = before + after > length ? length / (before + after) : 1;
  return {0, before * fit, std::max(length - after * fit, before * fit), length};
}

/// The edges that a part shares with its neighbours must not fade, or a turned image would show seams.
std::uint32_t inner_edges(const Box& part, Vec2 size) {
  return (part.min.x > 0 ? style_flag::hard_left : 0) | (part.min.y > 0 ? style_flag::hard_top : 0) |
         (part.max.x < size.x ? style_flag::hard_right : 0) | (part.max.y < size.y ? style_flag::hard_bottom : 0);
}

/// Rewrites a brush and a negative size as a mirrored brush and a positive size.
Brush with_positive(Vec2& size, Brush brush) {
  brush.to_pixels = brush.to_pixels * Affine{{std::copysign(1.0, size.x), 0}, {0, std::copysign(1.0, size.y)}};
  size = {std::abs(size.x), std::abs(size.y)};
  return brush;
}

}  // namespace

void PatternPainter::paint_sliced(const Slot* look, Vec2 size, const Brush& brush) {
  const Brush pen = with_positive(size, brush);
  if (!Box{{0, 0}, size}.overlaps(seen_by(pen))) return;
  const Picture* picture = looks_->shown_picture(look, Cut::whole);
  if (picture == nullptr) return;

  const Slot* slice = look + look_offset(NodeKind::image, "slice");
  const auto texel_lines = [&](int axis) {
    const auto border = [&](int side) { return std::max(slice[axis + side].number, 0.0); };
    return divided(picture->size[axis], border(0), border(2));
  };
  const std::array from{texel_lines(0), texel_lines(1)};
  const auto box_lines = [&](int axis) { return divided(size[axis], from[axis][1], from[axis][3] - from[axis][2]); };
  const std::array to{box_lines(0), box_lines(1)};

  const std::uint32_t space = list_->add_space(pen.to_pixels);
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      const auto part_of = [&](const auto& lines) {
        return Box{{lines[0][column], lines[1][row]}, {lines[0][column + 1], lines[1][row + 1]}};
      };
      const Box part = part_of(to);
      if (!(part.size().x > 0 && part.size().y > 0)) continue;
      // Where the borders meet, the middle is the pixels on both sides of that line.
      const Box texels = part_of(from);
      const Vec2 lacking = greatest(1.0 - texels.size(), {0, 0}) * Vec2(column == 1, row == 1) / 2.0;
      const Style style(
          part, looks_->image_flags() | inner_edges(part, size), picture->cell,
          picture->texels({greatest(texels.min - lacking, {0, 0}), least(texels.max + lacking, picture->size)}));
      const std::uint32_t mixing = list_->use(style.material(), pen.blend, pen.clip);
      list_->add({{0, 0}, {1, 1}, 0, to_tint(pen.color), looks_->add(style) | mixing, space});
    }
  }
}

void PatternPainter::paint_tiled(const Slot* look, Vec2 size, const Brush& brush) {
  const Brush pen = with_positive(size, brush);
  const bool infinite = look[look_offset(NodeKind::tiled_image, "infinite")].flag();
  const Box box = infinite ? seen_by(pen) : Box{{0, 0}, size};
  if (!box.overlaps(seen_by(pen))) return;
  if (const Picture* picture = looks_->shown_picture(look, Cut::repeating)) {
    paint_repeated(*picture, box, read_vec2(look + look_offset(NodeKind::tiled_image, "offset")), pen);
  }
}

void PatternPainter::paint_repeated(const Picture& picture, const Box& whole, Vec2 offset, Brush pen) {
  const Box seen = seen_by(pen);
  const Box box{greatest(seen.min, whole.min), least(seen.max, whole.max)};
  if (!(box.size().x > 0 && box.size().y > 0)) return;

  // Only small numbers reach the GPU, so the pattern is as exact far out in a world as near its origin.
  const Vec2 start = box.min - offset;
  const Vec2 phase(std::fmod(start.x, picture.size.x), std::fmod(start.y, picture.size.y));
  pen.to_pixels.offset = pen.to_pixels.apply(box.min);
  const Style style({{0, 0}, box.size()}, looks_->image_flags(), picture.cell,
                    picture.texels({phase, phase + box.size()}));
  const double area = box.size().x * box.size().y * pen.to_pixels.determinant();
  const std::uint32_t mixing = list_->use(style.material(), pen.blend, pen.clip, area);
  list_->add({{0, 0}, {1, 1}, 0, to_tint(pen.color), looks_->add(style) | mixing, list_->add_space(pen.to_pixels)});
}

}  // namespace phame

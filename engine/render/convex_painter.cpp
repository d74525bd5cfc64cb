#include "render/convex_painter.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>

#include "render/styles.hpp"

namespace phame {
namespace {

/// In pixels from the drawable's corner. Floats are good to a thousandth there.
constexpr double farthest_corner = 8192;
/// More than half of a pixel's diagonal, so that every pixel that the outline touches is shaded.
constexpr double fringe = 0.75;

double cross_of(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// Moves each side out by the fringe. `area` is signed. None if the outline is not convex, or has too sharp a corner.
std::optional<Style::Corners> with_fringe(const Style::Corners& corners, std::size_t count, double area) {
  const double sense = area > 0 ? 1 : -1;
  Style::Corners outwards{};
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 along = glm::normalize(corners[(i + 1) % count] - corners[i]);
    outwards[i] = Vec2(along.y, -along.x) * sense;
  }
  Style::Corners grown_corners{};
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 before = outwards[(i + count - 1) % count];
    const double openness = 1 + glm::dot(before, outwards[i]);
    if (!(cross_of(before, outwards[i]) * sense > -1e-9 && openness > 1e-6)) return std::nullopt;
    grown_corners[i] = corners[i] + (before + outwards[i]) * (fringe / openness);
  }
  grown_corners[3] = grown_corners[count - 1];
  return grown_corners;
}

}  // namespace

bool paint_convex(DrawList& list, std::span<const Vec2> points, const Brush& brush) {
  const std::size_t count = points.size();
  if (count != 3 && count != 4) return false;
  Style::Corners corners{};
  Box around{Vec2(farthest), Vec2(-farthest)};
  for (std::size_t i = 0; i < count; ++i) {
    corners[i] = brush.to_pixels.apply(points[i]);
    if (!(std::abs(corners[i].x) < farthest_corner && std::abs(corners[i].y) < farthest_corner)) return false;
    around = around.united({corners[i], corners[i]});
  }
  if (!around.overlaps(brush.clip.box())) return true;
  corners[3] = corners[count - 1];
  const double area = cross_of(corners[2] - corners[0], corners[3] - corners[1]) / 2;
  const std::optional<Style::Corners> shaded = with_fringe(corners, count, area);
  if (!shaded) return false;

  const Style style(around, corners, *shaded);
  const std::uint32_t mixing = list.use(style.material(), brush.blend, brush.clip, area);
  list.add(
      {{0, 0}, {1, 1}, 0, to_tint(brush.color), list.add_to_table(style.texels()) | mixing, DrawList::pixel_space});
  return true;
}

}  // namespace phame

#include "world/bodies/outline.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

#include "base/maths.hpp"
#include "compile/program/body_rules.hpp"

namespace phame {
namespace {

void measure_circle(Outline& outline, const BodyForm& form) {
  const auto side = [&form](int to) {
    return glm::length(form.stretch.apply_to_vector(form.corners[to] - form.corners[0]));
  };
  outline.centroid = form.stretch.apply((form.corners[0] + form.corners[2]) / 2.0);
  outline.thickness = form.stretch.determinant() != 0 ? std::min(side(1), side(3)) : 0;
  outline.radius = outline.thickness / 2;
  outline.area = maths::pi * outline.radius * outline.radius;
  outline.gyration = outline.radius * outline.radius / 2;
}

void measure_polygon(Outline& outline) {
  // By triangles that fan out from the first corner.
  const Vec2 first = outline.corners[0];
  Vec2 moment{0, 0};
  double inertia = 0;
  for (std::uint32_t i = 1; i + 1 < outline.count; ++i) {
    const Vec2 a = outline.corners[i] - first;
    const Vec2 b = outline.corners[i + 1] - first;
    const double area = turn_from(a, b) / 2;
    outline.area += area;
    moment += (a + b) * (area / 3);
    inertia += (glm::dot(a, a) + glm::dot(a, b) + glm::dot(b, b)) * area / 6;
  }
  if (!(std::abs(outline.area) > 0)) return;
  const Vec2 centre = moment / outline.area;
  outline.centroid = first + centre;
  outline.gyration = inertia / outline.area - glm::dot(centre, centre);
  if (outline.area < 0) std::reverse(outline.corners.begin(), outline.corners.begin() + outline.count);
  outline.area = std::abs(outline.area);

  outline.thickness = std::numeric_limits<double>::max();
  for (std::uint32_t i = 0; i < outline.count; ++i) {
    const Vec2 way = outward(outline.corner(i), outline.corner(i + 1));
    outline.thickness = std::min(outline.thickness, glm::dot(outline.corner(i), way) - outline.least_along(way));
    outline.radius = std::max(outline.radius, glm::distance(outline.corner(i), outline.centroid));
  }
}

}  // namespace

void BodyForm::set_box(const Box& box) {
  count = 4;
  corners = {box.min, Vec2(box.max.x, box.min.y), box.max, Vec2(box.min.x, box.max.y)};
}

bool BodyForm::operator==(const BodyForm& other) const {
  return stretch.x_axis == other.stretch.x_axis && stretch.y_axis == other.stretch.y_axis &&
         stretch.offset == other.stretch.offset && is_round == other.is_round &&
         std::ranges::equal(points(), other.points());
}

Outline::Outline(const BodyForm& form) {
  if (form.is_round) {
    measure_circle(*this, form);
    return;
  }
  for (const Vec2 point : form.points()) corners[count++] = form.stretch.apply(point);
  measure_polygon(*this);
}

bool Outline::is_within_bounds() const { return glm::length(centroid) + radius <= farthest_body; }

Box Outline::box(Vec2 pivot, Vec2 facing) const {
  const Vec2 centre = pivot + turned(centroid, facing);
  Box all{centre, centre};
  for (std::uint32_t i = 0; i < count; ++i) {
    const Vec2 point = pivot + turned(corners[i], facing);
    all = all.united({point, point});
  }
  return is_round() ? widened(all, radius) : all;
}

double Outline::least_along(Vec2 way) const {
  double lowest = glm::dot(centroid, way) - (is_round() ? radius : 0);
  for (std::uint32_t i = 0; i < count; ++i) lowest = std::min(lowest, glm::dot(corners[i], way));
  return lowest;
}

std::optional<LineHit> Outline::hit(Vec2 from, Vec2 to) const {
  for (std::uint32_t i = 0; i < count; ++i) {
    if (const std::optional<LineHit> found = hit_edge(from, to, corner(i), corner(i + 1))) return found;
  }
  if (!is_round()) return std::nullopt;
  const double length = glm::distance(from, to);
  const Vec2 way = (to - from) / length;
  const double aside = turn_from(way, centroid - from);
  if (std::abs(aside) > radius) return std::nullopt;
  const double along = glm::dot(way, centroid - from) - std::sqrt(radius * radius - aside * aside);
  if (!(along >= 0 && along <= length)) return std::nullopt;
  return LineHit{along / length, (from + way * along - centroid) / radius};
}

Vec2 outward(Vec2 from, Vec2 to) {
  const double length = glm::distance(from, to);
  return length > 0 ? Vec2{to.y - from.y, from.x - to.x} / length : Vec2{0, 0};
}

Vec2 mitre(Vec2 outward_before, Vec2 outward_after) {
  // The tip of a needle would run off without end.
  constexpr double sharpest = 0.02;
  return (outward_before + outward_after) / std::max(1 + glm::dot(outward_before, outward_after), sharpest);
}

std::optional<LineHit> hit_edge(Vec2 from, Vec2 to, Vec2 edge_from, Vec2 edge_to) {
  // So that no line slips between two edges at their corner.
  constexpr double overhang = 1e-9;
  const Vec2 edge = edge_to - edge_from;
  const double closing = turn_from(edge, to - from);
  if (closing <= 0) return std::nullopt;
  const double share = turn_from(edge, edge_from - from) / closing;
  const double along = turn_from(from - edge_from, to - from) / closing;
  if (share < 0 || share > 1 || along < -overhang || along > 1 + overhang) return std::nullopt;
  return LineHit{share, outward(edge_from, edge_to)};
}

}  // namespace phame

#include "world/bodies/box2d_shapes.hpp"

#include <algorithm>

namespace phame {
namespace {

/// Two shapes come to rest with their skins overlapping by the slop.
constexpr float half_slop = b2_linearSlop / 2;
constexpr double core_depth = (b2_polygonRadius - half_slop) * pixels_per_metre;

}  // namespace

Box2dShape::Box2dShape(const RigidBody& body) : is_round_(body.outline.is_round()) {
  const Outline& outline = body.outline;
  const auto place = [&body](Vec2 point) { return metres(turned(point - body.own_centre(), body.facing)); };
  circle_.m_p = polygon_.m_centroid = place(outline.centroid);
  circle_.m_radius = metres(outline.radius) + half_slop;
  // Filled in by hand, since `Set` would reorder the corners as the body turns, and aborts on what it dislikes.
  polygon_.m_count = static_cast<int>(outline.count);
  const double depth = std::min(core_depth, outline.thickness / 4);
  Vec2 before = is_round_ ? Vec2(0) : outward(outline.corner(outline.count - 1), outline.corner(0));
  for (std::uint32_t i = 0; i < outline.count; ++i) {
    const Vec2 after = outward(outline.corner(i), outline.corner(i + 1));
    polygon_.m_vertices[i] = place(outline.corner(i) - mitre(before, after) * depth);
    polygon_.m_normals[i] = metres(turned(after, body.facing) * pixels_per_metre);
    before = after;
  }
}

void Box2dShape::strip() {
  circle_.m_radius -= b2_linearSlop;
  polygon_.m_radius = 0;
}

std::optional<b2EdgeShape> box2d_edge(const TileEdge& edge, Vec2 facing) {
  const Vec2 normal = outward(edge.from, edge.to);
  const Vec2 from_in = mitre(outward(edge.before, edge.from), normal) * core_depth;
  const Vec2 to_in = mitre(normal, outward(edge.to, edge.after)) * core_depth;
  const auto place = [facing](Vec2 point) { return metres(turned(point, facing)); };
  b2EdgeShape shape;
  shape.SetOneSided(place(edge.before - from_in), place(edge.from - from_in), place(edge.to - to_in),
                    place(edge.after - to_in));
  // One that is shorter than the depth has been turned round.
  const float length = b2Dot(shape.m_vertex2 - shape.m_vertex1, place(Vec2(-normal.y, normal.x) * pixels_per_metre));
  return length > b2_linearSlop / 8 ? std::optional(shape) : std::nullopt;
}

}  // namespace phame

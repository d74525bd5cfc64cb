#pragma once

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include <optional>

#include "world/bodies/tile_edges.hpp"

// Shapes as Box2D takes them. They are handed over already turned, so that each of its bodies starts at an angle of 0.
//
// That is what keeps it deterministic. It calls libm's sine and cosine of floats, which glibc picks by the processor.
// Its versions agree on every float from -16 to 16, and differ on a few beyond; a step turns nothing that far.

namespace phame {

/// Box2D is tuned for things of about a metre. A power of two converts without rounding.
inline constexpr double pixels_per_metre = 64;

inline float metres(double length) { return static_cast<float>(length / pixels_per_metre); }
inline b2Vec2 metres(Vec2 vector) { return {metres(vector.x), metres(vector.y)}; }
inline Vec2 pixels(b2Vec2 vector) { return Vec2(vector.x, vector.y) * pixels_per_metre; }

/// Box2D keeps a gap between shapes. These are smaller by as much, so that bodies at rest are flush as they are drawn.
class Box2dShape {
 public:
  /// From the body's centre.
  explicit Box2dShape(const RigidBody& body);

  [[nodiscard]] b2Shape& get() { return is_round_ ? static_cast<b2Shape&>(circle_) : polygon_; }
  /// Takes the gap away, after which shapes that only touch do not overlap.
  void strip();

 private:
  bool is_round_;
  b2CircleShape circle_;
  b2PolygonShape polygon_;
};

/// From the map's pivot. None for an edge that is too short for floats.
std::optional<b2EdgeShape> box2d_edge(const TileEdge& edge, Vec2 facing);

}  // namespace phame

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "schema/type.hpp"

namespace phame {

/// The fields of the record `body`, one slot each.
enum class BodyField : std::uint8_t {
  kind,
  shape,
  points,
  density,
  friction,
  bounce,
  sensor,
  gravity_scale,
  drag,
  spin_drag,
  fixed_rotation,
  layer,
  ignores,
};

struct BodySetting {
  std::string_view name;
  /// That of its items, for a list.
  Type type;
  bool is_list;
  /// As it would be written.
  std::string_view initial;
  /// The range of a number.
  double least;
  double most;
  std::string_view doc;
};

inline constexpr int body_layers = 32;
inline constexpr int most_body_corners = 8;
/// Pixels a second squared, downwards.
inline constexpr double usual_gravity = 980;
/// Farther than this from the stage's corner, Box2D's floats no longer tell one pixel's tenths apart.
inline constexpr double farthest_body = 1e6;

// clang-format off
inline constexpr auto body_settings = std::to_array<BodySetting>({
  {"kind", Type::body_kind, false, "dynamic", 0, 2, "`dynamic` falls and is pushed, `kinematic` is moved by you and pushes, and `static` stands."},
  {"shape", Type::body_shape, false, "auto", 0, 3, "`auto` is a polygon if there are `points`, a circle for a `circle`, else a box."},
  {"points", Type::vec2, true, "[]", 0, 0, "The 3 to 8 corners of a convex polygon, from the pivot."},
  {"density", Type::number, false, "1", 0.001, 1e6, "The mass of 1,000 square pixels."},
  {"friction", Type::number, false, "0.5", 0, 100, "0 is ice and 1 is rubber. Of two bodies, the root of the product counts."},
  {"bounce", Type::number, false, "0", 0, 10, "The share of its speed that it keeps in a collision. Of two bodies, the greater counts."},
  {"sensor", Type::boolean, false, "false", 0, 1, "It reports contacts, but neither stops anything nor is stopped."},
  {"gravity_scale", Type::number, false, "1", -1000, 1000, "Multiplies `gravity`."},
  {"drag", Type::number, false, "0", 0, 1e6, "How fast it loses speed, per second."},
  {"spin_drag", Type::number, false, "0", 0, 1e6, "How fast it loses spin, per second."},
  {"fixed_rotation", Type::boolean, false, "false", 0, 1, "Collisions do not turn it."},
  {"layer", Type::number, false, "0", 0, body_layers - 1, "The layer that it is in, from 0 to 31."},
  {"ignores", Type::number, true, "[]", 0, body_layers - 1, "The layers that it passes through."},
});
// clang-format on

constexpr const BodySetting& body_setting(BodyField field) { return body_settings[static_cast<std::size_t>(field)]; }

}  // namespace phame

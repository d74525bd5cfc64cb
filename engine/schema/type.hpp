#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace phame {

/// A type's number. Those named here are the same in every program; lists, records and prefabs follow them.
enum class Type : std::uint32_t {
  /// The type of a mistake that has been reported. It fits everywhere, so that one mistake gives one error.
  error,
  /// What a function without a result gives.
  nothing,
  number,
  boolean,
  text,
  vec2,
  vec3,
  rect,
  color,
  none,
  task,
  voice,
  texture,
  font,
  sound,
  model,
  tiled_map,
  /// One of a texture's frames: the slot holds its index, or its name as text.
  frame,
  /// Text that names one of a texture's or a model's animations.
  animation,
  /// Text with a line for each row of a tilemap. A list of lines converts to it.
  rows,
  input,
  blend,
  align,
  clock,
  space,
  ease,
  row_align,
  column_align,
  body_kind,
  body_shape,
  /// A mesh's triangles: see `Geometries`.
  geometry,
  node,
  node_list,
  /// The record that `move` gives.
  sides,
  first_declared,
};

/// How many slots a value of a built-in type takes.
constexpr int builtin_width(Type type) {
  switch (type) {
    case Type::nothing: return 0;
    case Type::vec2: return 2;
    case Type::vec3: return 3;
    case Type::sides:
    case Type::rect:
    case Type::color: return 4;
    default: return 1;
  }
}

/// Whether its values stand for something that is going on, and end with their scene as nodes do.
constexpr bool is_handle(Type type) { return type == Type::task || type == Type::voice; }

/// Whether its slot holds text.
constexpr bool is_textual(Type type) { return type == Type::text || type == Type::animation || type == Type::rows; }

/// Whether its values are loaded from files, and written as a name under `assets` or as a path.
constexpr bool is_asset(Type type) { return type >= Type::texture && type < Type::frame; }

enum class Blend : std::uint8_t { normal, add, multiply, screen, erase };
inline constexpr auto blend_names = std::to_array<std::string_view>({"normal", "add", "multiply", "screen", "erase"});

enum class Align : std::uint8_t { left, center, right };
inline constexpr auto align_names = std::to_array<std::string_view>({"left", "center", "right"});

/// Where a row or column puts each child, across its own direction.
enum class CrossAlign : std::uint8_t { start, center, end, stretch };
inline constexpr auto row_align_names = std::to_array<std::string_view>({"top", "center", "bottom", "stretch"});
inline constexpr auto column_align_names = std::to_array<std::string_view>({"left", "center", "right", "stretch"});

enum class ClockKind : std::uint8_t { game, real };
inline constexpr auto clock_names = std::to_array<std::string_view>({"game", "real"});

enum class Shape : std::uint8_t { box, sphere, plane };
inline constexpr auto shape_names = std::to_array<std::string_view>({"box", "sphere", "plane"});
inline constexpr auto space_names = std::to_array<std::string_view>({"internal", "external"});

enum class BodyKind : std::uint8_t { dynamic, static_, kinematic };
inline constexpr auto body_kind_names = std::to_array<std::string_view>({"dynamic", "static", "kinematic"});

enum class BodyShape : std::uint8_t { auto_, box, circle, polygon };
inline constexpr auto body_shape_names = std::to_array<std::string_view>({"auto", "box", "circle", "polygon"});

/// An ease is its index here: `linear`, then in, out and in-out of each curve.
inline constexpr auto ease_names = std::to_array<std::string_view>(
    {"linear",      "in_quad",     "out_quad",     "in_out_quad",    "in_cubic",    "out_cubic",   "in_out_cubic",
     "in_quart",    "out_quart",   "in_out_quart", "in_sine",        "out_sine",    "in_out_sine", "in_expo",
     "out_expo",    "in_out_expo", "in_circ",      "out_circ",       "in_out_circ", "in_back",     "out_back",
     "in_out_back", "in_elastic",  "out_elastic",  "in_out_elastic", "in_bounce",   "out_bounce",  "in_out_bounce"});

/// The words of an enum type, else none.
constexpr std::span<const std::string_view> enum_names(Type type) {
  switch (type) {
    case Type::blend: return blend_names;
    case Type::align: return align_names;
    case Type::row_align: return row_align_names;
    case Type::column_align: return column_align_names;
    case Type::clock: return clock_names;
    case Type::space: return space_names;
    case Type::ease: return ease_names;
    case Type::body_kind: return body_kind_names;
    case Type::body_shape: return body_shape_names;
    case Type::geometry: return shape_names;
    default: return {};
  }
}

}  // namespace phame

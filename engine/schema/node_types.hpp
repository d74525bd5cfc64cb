#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "schema/type.hpp"

// One table for each type of node. The checker, interpreter, tweens, state hash and reference page all read them, and
// code finds a property by `look_offset(NodeKind::quad, "stroke")`, which the C++ compiler works out.

namespace phame {

enum class NodeKind : std::uint8_t {
  group,
  quad,
  circle,
  image,
  tiled_image,
  movie_clip,
  particles,
  text,
  tilemap,
  camera,
  render_texture,
  hinge,
  distance_joint,
  // A filter is a node too, so that its settings are properties. It is not among its parent's children.
  blur,
  glow,
  bloom,
  drop_shadow,
  color_matrix,
  displace,
  pixelate,
  mask,
  shader,
  canvas,
  row,
  column,
  scroll_panel,
  button,
  toggle,
  slider,
  text_field,
  // These come last, in this order: 2D types go above.
  scene3d,
  node3d,
  mesh,
  camera3d,
  point_light,
  model,
  model_part
};

constexpr bool is_layout(NodeKind kind) { return kind >= NodeKind::row && kind <= NodeKind::scroll_panel; }
constexpr bool is_widget(NodeKind kind) { return kind >= NodeKind::button && kind <= NodeKind::text_field; }
constexpr bool is_ui(NodeKind kind) { return is_layout(kind) || is_widget(kind); }
constexpr bool is_3d(NodeKind kind) { return kind >= NodeKind::node3d; }
constexpr bool is_of_model(NodeKind kind) { return kind >= NodeKind::model; }
/// Whether its children are 3D nodes.
constexpr bool holds_3d(NodeKind kind) { return kind >= NodeKind::scene3d; }

/// The checker declares the types of node first, in their order.
constexpr Type type_of_kind(NodeKind kind) {
  return static_cast<Type>(static_cast<int>(Type::first_declared) + static_cast<int>(kind));
}

/// The properties that change often. Each is an array over all nodes.
///
/// A 3D node keeps its `z`, `scale_z` and `velocity_z` where a 2D one has `rotation`, `alpha` and `spin`, so one loop
/// moves both. Its `rotation_x` is a 2D node's `z`. The last two columns are its alone, and empty in a game without
/// one.
enum class Column : std::uint8_t {
  x,
  y,
  rotation,
  scale_x,
  scale_y,
  alpha,
  velocity_x,
  velocity_y,
  spin,
  rotation_x,
  rotation_y,
  rotation_z,
  z = rotation_x
};
inline constexpr int column_count_2d = 10;
inline constexpr int column_count = 12;

constexpr bool is_joint(NodeKind kind) { return kind == NodeKind::hinge || kind == NodeKind::distance_joint; }
constexpr bool is_filter(NodeKind kind) { return kind >= NodeKind::blur && kind <= NodeKind::shader; }

enum class Storage : std::uint8_t {
  /// In the next columns, in the order of the rows.
  column,
  /// In the node's look: a block that it shares with the others of its prefab until one of them is written.
  look,
  /// In the look, where it is `Tag::unset` until it is given; till then `read_property` derives it.
  optional,
  /// In the look, and fixed once the node is made.
  fixed,
  /// Nowhere: read-only, and worked out by `read_property`.
  computed,
};

struct Property {
  std::string_view name;
  Type type;
  Storage storage;
  std::array<double, 4> initial;
  std::string_view doc;
  /// Names for the components of a vector.
  std::array<std::string_view, 3> parts = {};
};

// clang-format off
inline constexpr auto common_properties = std::to_array<Property>({
  {"position", Type::vec2, Storage::column, {}, "Where the pivot is, in the parent's space.", {"x", "y"}},
  {"rotation", Type::number, Storage::column, {}, "Clockwise about the pivot, in radians."},
  {"scale", Type::vec2, Storage::column, {1, 1}, "Scales the node and its children.", {"scale_x", "scale_y"}},
  {"alpha", Type::number, Storage::column, {1}, "Opacity; it multiplies down the tree."},
  {"velocity", Type::vec2, Storage::column, {}, "Pixels a second, added to `position`.", {"velocity_x", "velocity_y"}},
  {"spin", Type::number, Storage::column, {}, "Radians a second, added to `rotation`."},
  {"size", Type::vec2, Storage::optional, {}, "The box before scaling; by default what the node shows.", {"width", "height"}},
  {"origin", Type::vec2, Storage::look, {}, "The pivot, as a fraction of the size."},
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "The fill of a shape or text, or the tint of an image."},
  {"visible", Type::boolean, Storage::look, {1}, "Whether the node and its children are drawn and can be clicked."},
  {"z", Type::number, Storage::column, {}, "Order among siblings: higher is drawn later."},
  {"blend", Type::blend, Storage::look, {}, "How it mixes with what is behind; children that say `normal` follow it."},
  {"clip", Type::boolean, Storage::look, {}, "Cuts the children to the node's size."},
  {"skew_x", Type::number, Storage::look, {}, "Turns the y axis clockwise, in radians: the top leans to the right, as in italics."},
  {"skew_y", Type::number, Storage::look, {}, "Turns the x axis clockwise, in radians: the right side dips."},
  {"flip_x", Type::boolean, Storage::look, {}, "Mirrors the node left to right within its box."},
  {"flip_y", Type::boolean, Storage::look, {}, "Mirrors the node top to bottom within its box."},
  {"parallax", Type::vec2, Storage::look, {1, 1}, "How much of the camera's movement it shows: 0 stays on the screen."},
  {"anchor", Type::vec2, Storage::optional, {}, "The fraction of the parent's box that `position` counts from; by default the parent's pivot."},
  {"hitbox", Type::rect, Storage::optional, {}, "The box that overlaps, from the top left; by default the size, or the union of a group's children."},
  {"touchable", Type::boolean, Storage::look, {1}, "Whether the pointer finds the node and its children."},
  {"solid", Type::boolean, Storage::look, {}, "Within a tilemap, its hitbox stops `move` and carries riders."},
  {"one_way", Type::boolean, Storage::look, {}, "Like `solid`, but it stops only a fall from above."},
  {"clock", Type::clock, Storage::fixed, {}, "`real` makes the node and its children ignore `paused` and `time_scale`."},
  {"name", Type::text, Storage::look, {}, "What `find` looks for; at first the `id`."},
  {"filters", Type::node_list, Storage::look, {}, "What its picture, with its children, passes through."},
  {"parent", Type::node, Storage::computed, {}, "The node that holds it; `none` once it is removed."},
  {"children", Type::node_list, Storage::computed, {}, "The nodes that it holds, oldest first."},
});

inline constexpr auto quad_properties = std::to_array<Property>({
  {"color_to", Type::color, Storage::optional, {}, "The far colour of a gradient; by default there is none."},
  {"gradient_angle", Type::number, Storage::look, {1.5707963267948966}, "The gradient's direction: 0 runs to the right, and the default downwards."},
  {"dither", Type::boolean, Storage::look, {}, "Hides the bands in a gradient."},
  {"corner_radius", Type::number, Storage::look, {}, "Rounds the corners."},
  {"stroke", Type::number, Storage::look, {}, "The width of an outline inside the edge."},
  {"stroke_color", Type::color, Storage::look, {1, 1, 1, 1}, "The outline's colour."},
});

inline constexpr auto circle_properties = std::to_array<Property>({
  {"radius", Type::number, Storage::look, {}, "Half its size, unless it is given a size."},
  {"stroke", Type::number, Storage::look, {}, "The width of an outline inside the edge."},
  {"stroke_color", Type::color, Storage::look, {1, 1, 1, 1}, "The outline's colour."},
});

// The three types that show a texture begin with the same two rows.
inline constexpr auto image_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "The picture: an asset's name or a path."},
  {"frame", Type::frame, Storage::look, {}, "Which frame of an atlas or grid, by name or index. It reads as the index."},
  {"slice", Type::rect, Storage::look, {}, "The left, top, right and bottom borders that keep their size while the middle stretches."},
});

inline constexpr auto tiled_image_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "The picture that repeats: an asset's name or a path."},
  {"frame", Type::frame, Storage::look, {}, "Which frame of an atlas or grid, by name or index. It reads as the index."},
  {"offset", Type::vec2, Storage::look, {}, "Moves the pattern within the box."},
  {"infinite", Type::boolean, Storage::look, {}, "The pattern goes on past the box, and fills the view."},
});

inline constexpr auto movie_clip_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "An atlas or grid: an asset's name or a path."},
  {"frame", Type::frame, Storage::look, {}, "Which frame of the animation it shows, from 0. Setting it jumps there."},
  {"animation", Type::animation, Storage::look, {}, "A tag, a grid's row, or the start of frames' names. A new value rewinds."},
  {"fps", Type::number, Storage::optional, {}, "Frames a second; by default the file's durations, else 12."},
  {"looping", Type::boolean, Storage::look, {1}, "Whether it starts again after the last frame."},
  {"playing", Type::boolean, Storage::look, {1}, "Whether it moves on. It turns false at the end of a clip that does not loop."},
});

inline constexpr auto particles_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "A particle's picture; without one it is a dot."},
  {"frame", Type::frame, Storage::look, {}, "Which of the texture's frames, by name or index."},
  {"emitting", Type::boolean, Storage::look, {1}, "Whether `rate` applies."},
  {"rate", Type::number, Storage::look, {}, "Particles a second."},
  {"capacity", Type::number, Storage::look, {10'000}, "While this many are alive, no more are born."},
  {"lifetime", Type::vec2, Storage::look, {1, 1}, "The least and most seconds that one lives."},
  {"speed", Type::vec2, Storage::look, {100, 100}, "The least and most pixels a second at which one leaves."},
  {"direction", Type::number, Storage::look, {}, "The middle of the fan in which they leave."},
  {"spread", Type::number, Storage::look, {6.283185307179586}, "The whole width of that fan."},
  {"gravity", Type::vec2, Storage::look, {}, "Pixels a second squared."},
  {"local", Type::boolean, Storage::look, {}, "Whether live particles move with the node."},
  {"aligned", Type::boolean, Storage::look, {}, "Turns each picture's x axis the way that it flies."},
  {"start_size", Type::number, Storage::optional, {}, "The width at birth; by default the picture's, else 8."},
  {"end_size", Type::number, Storage::optional, {}, "The width at death; by default `start_size`."},
  {"start_color", Type::color, Storage::look, {1, 1, 1, 1}, "The tint at birth."},
  {"end_color", Type::color, Storage::optional, {}, "The tint at death; by default `start_color`."},
  {"start_alpha", Type::number, Storage::look, {1}, "The opacity at birth."},
  {"end_alpha", Type::number, Storage::optional, {}, "The opacity at death; by default `start_alpha`."},
  {"alive", Type::number, Storage::computed, {}, "How many particles it has."},
});

inline constexpr auto text_properties = std::to_array<Property>({
  {"text", Type::text, Storage::look, {}, "What it says. Text that holds `${…}` is bound."},
  {"font", Type::font, Storage::look, {}, "An asset's name or a path; by default the built-in DejaVu Sans."},
  {"font_size", Type::number, Storage::look, {16}, "The height of an em, in pixels."},
  {"align", Type::align, Storage::look, {}, "Where each line lies in the box."},
  {"wrap_width", Type::number, Storage::look, {}, "Lines break to fit this width; 0 breaks only at newlines."},
  {"line_spacing", Type::number, Storage::look, {1}, "Multiplies the distance between lines."},
  {"reveal", Type::number, Storage::look, {1}, "The fraction of the characters that is drawn."},
  {"stroke", Type::number, Storage::look, {}, "The width of an outline around the letters."},
  {"stroke_color", Type::color, Storage::look, {0, 0, 0, 1}, "The outline's colour."},
});

inline constexpr auto tilemap_properties = std::to_array<Property>({
  {"map", Type::tiled_map, Storage::look, {}, "A Tiled file: an asset's name or a path."},
  {"rows", Type::rows, Storage::look, {}, "A character for each cell: text, or a list of lines."},
  {"texture", Type::texture, Storage::look, {}, "The picture that holds the frames of its `legend`."},
  {"tile_size", Type::vec2, Storage::optional, {}, "The size of a cell; by default the texture's first frame's, else 16."},
  {"cells", Type::vec2, Storage::computed, {}, "How many columns and rows it has."},
});

inline constexpr auto render_texture_properties = std::to_array<Property>({
  {"shows", Type::node, Storage::look, {}, "A node elsewhere that is drawn into it, under its children."},
  {"resolution", Type::number, Storage::look, {1}, "Its pixels to one unit of its size."},
  {"clears", Type::boolean, Storage::look, {1}, "Whether it starts afresh; if not, each tick is drawn over the last."},
});

// Each joint begins with `to` and four values.
inline constexpr auto hinge_properties = std::to_array<Property>({
  {"to", Type::node, Storage::look, {}, "The other body; `none` is the stage."},
  {"min_angle", Type::number, Storage::look, {-1e9}, "How far it may turn anticlockwise from where it began, as a negative angle."},
  {"max_angle", Type::number, Storage::look, {1e9}, "How far it may turn clockwise."},
  {"motor_speed", Type::number, Storage::look, {}, "Radians a second at which a motor turns it."},
  {"motor_torque", Type::number, Storage::look, {}, "The most that the motor exerts; 0 is no limit. Without a speed it is a brake."},
});

inline constexpr auto distance_joint_properties = std::to_array<Property>({
  {"to", Type::node, Storage::look, {}, "The other body; `none` is the stage."},
  {"length", Type::number, Storage::look, {}, "The distance that it keeps; 0 is that at which it began."},
  {"rope", Type::boolean, Storage::look, {}, "It pulls, but does not push."},
  {"frequency", Type::number, Storage::look, {}, "Makes it a spring, which swings this often a second."},
  {"damping", Type::number, Storage::look, {0.3}, "How soon a spring settles: 0 is never, and 1 without a swing."},
  {"to_point", Type::vec2, Storage::look, {}, "Its other end, in the space of `to`."},
});

/// Every filter has these, with `name` and `parent`.
inline constexpr auto filter_properties = std::to_array<Property>({
  {"space", Type::space, Storage::look, {}, "Whether it sees the node in its own box, or as it is drawn."},
  {"enabled", Type::boolean, Storage::look, {1}, "Whether it is applied."},
});

inline constexpr auto blur_properties = std::to_array<Property>({
  {"radius", Type::number, Storage::look, {4}, "The Gaussian's sigma."},
});

inline constexpr auto glow_properties = std::to_array<Property>({
  {"radius", Type::number, Storage::look, {8}, "The Gaussian's sigma."},
  {"strength", Type::number, Storage::look, {2}, "Multiplies the halo's opacity."},
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "The halo's colour."},
});

inline constexpr auto bloom_properties = std::to_array<Property>({
  {"radius", Type::number, Storage::look, {8}, "The Gaussian's sigma."},
  {"strength", Type::number, Storage::look, {1}, "Multiplies the light that is added."},
  {"threshold", Type::number, Storage::look, {0.5}, "Only what is brighter than this shines."},
});

inline constexpr auto drop_shadow_properties = std::to_array<Property>({
  {"radius", Type::number, Storage::look, {4}, "The Gaussian's sigma."},
  {"offset", Type::vec2, Storage::look, {4, 4}, "Where the shadow falls."},
  {"color", Type::color, Storage::look, {0, 0, 0, 0.5}, "The shadow's colour."},
});

inline constexpr auto color_matrix_properties = std::to_array<Property>({
  {"hue", Type::number, Storage::look, {}, "Turns the colours, in radians."},
  {"saturation", Type::number, Storage::look, {1}, "Multiplies how colourful it is."},
  {"greyscale", Type::number, Storage::look, {}, "How far it is turned grey."},
  {"brightness", Type::number, Storage::look, {1}, "Multiplies the colours."},
  {"contrast", Type::number, Storage::look, {1}, "Multiplies the distance from middle grey."},
  {"invert", Type::number, Storage::look, {}, "How far it is turned into its negative."},
  {"tint", Type::color, Storage::look, {1, 1, 1, 1}, "Multiplies each channel."},
  {"red", Type::color, Storage::look, {1, 0, 0, 1}, "What red becomes."},
  {"green", Type::color, Storage::look, {0, 1, 0, 1}, "What green becomes."},
  {"blue", Type::color, Storage::look, {0, 0, 1, 1}, "What blue becomes."},
  {"add", Type::color, Storage::look, {0, 0, 0, 1}, "Is added to every colour."},
});

// The two that read a picture begin with the same three rows.
inline constexpr auto displace_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "The map, stretched over the space."},
  {"node", Type::node, Storage::look, {}, "A node that is drawn as the map."},
  {"scale_factor", Type::number, Storage::look, {1}, "Shrinks the buffer that the map is drawn into."},
  {"amount", Type::vec2, Storage::look, {10, 10}, "How far full red and full green reach."},
});

inline constexpr auto mask_properties = std::to_array<Property>({
  {"texture", Type::texture, Storage::look, {}, "The mask, stretched over the space."},
  {"node", Type::node, Storage::look, {}, "A node that is drawn as the mask."},
  {"scale_factor", Type::number, Storage::look, {1}, "Shrinks the buffer that the mask is drawn into."},
  {"invert", Type::boolean, Storage::look, {}, "Keeps what the mask does not cover."},
});

inline constexpr auto pixelate_properties = std::to_array<Property>({
  {"size", Type::vec2, Storage::look, {8, 8}, "The width and height of a block."},
});

inline constexpr auto shader_properties = std::to_array<Property>({
  {"passes", Type::number, Storage::look, {1}, "How many times it runs, each on the result of the last."},
  {"padding", Type::number, Storage::look, {}, "Room to draw in, around an internal space."},
});

inline constexpr auto camera_properties = std::to_array<Property>({
  {"look_at", Type::vec2, Storage::optional, {}, "The world point at the centre; by default the one that leaves the world unmoved."},
  {"zoom", Type::number, Storage::look, {1}, "Screen pixels to one of the world's."},
  {"angle", Type::number, Storage::look, {}, "Turns the camera clockwise, and so the world the other way."},
  {"follow", Type::node, Storage::look, {}, "The node that `look_at` goes after."},
  {"smoothing", Type::number, Storage::look, {}, "How fast it catches up, per second; 0 is rigid."},
  {"dead_zone", Type::vec2, Storage::look, {}, "The box about the centre in which the followed node moves freely."},
  {"limits", Type::rect, Storage::look, {}, "The part of the world that the view stays inside; without a size, no limits."},
  {"shows", Type::node, Storage::look, {}, "A node elsewhere that it shows under its children, hidden or not; of a camera, the world."},
  {"view", Type::rect, Storage::computed, {}, "The part of the world that it shows."},
  {"pointer", Type::vec2, Storage::computed, {}, "The pointer in its world."},
});

/// Every row, column and scroll panel has these. The first six are in the same order as a widget's.
inline constexpr auto layout_properties = std::to_array<Property>({
  {"background", Type::color, Storage::look, {}, "The fill behind its children."},
  {"corner_radius", Type::number, Storage::look, {}, "Rounds the corners."},
  {"stroke", Type::number, Storage::look, {}, "The width of an outline inside the edge."},
  {"stroke_color", Type::color, Storage::look, {1, 1, 1, 0.16}, "The outline's colour."},
  {"padding", Type::vec2, Storage::look, {}, "The room at each side, and at the top and bottom."},
  {"enabled", Type::boolean, Storage::look, {1}, "Whether the widgets within it work."},
  {"gap", Type::number, Storage::look, {}, "The room between two children."},
});

inline constexpr auto row_properties = std::to_array<Property>({
  {"align", Type::row_align, Storage::look, {}, "Where each child lies between the top and the bottom."},
});

inline constexpr auto column_properties = std::to_array<Property>({
  {"align", Type::column_align, Storage::look, {3}, "Where each child lies between the sides."},
});

inline constexpr auto scroll_panel_properties = std::to_array<Property>({
  {"align", Type::column_align, Storage::look, {3}, "Where each child lies between the sides."},
  {"scroll", Type::number, Storage::look, {}, "How far its children have moved up. It is kept from 0 to `max_scroll`."},
  {"max_scroll", Type::number, Storage::computed, {}, "How much of their height does not fit."},
  {"focused", Type::boolean, Storage::look, {}, "Whether keys and the pad scroll it."},
  {"focus_color", Type::color, Storage::look, {0.62, 0.78, 1, 1}, "The ring that shows the focus."},
});

/// Every button, toggle, slider and text field has these. The first three lie where a text's do.
inline constexpr auto widget_properties = std::to_array<Property>({
  {"text", Type::text, Storage::look, {}, "Its label, or the hint in an empty text field. Text that holds `${…}` is bound."},
  {"font", Type::font, Storage::look, {}, "An asset's name or a path; by default the built-in DejaVu Sans."},
  {"font_size", Type::number, Storage::look, {20}, "The height of an em, in pixels."},
  {"background", Type::color, Storage::look, {0.17, 0.19, 0.26, 1}, "Its fill. The text is in `color`."},
  {"corner_radius", Type::number, Storage::look, {8}, "Rounds the corners."},
  {"stroke", Type::number, Storage::look, {1}, "The width of an outline inside the edge."},
  {"stroke_color", Type::color, Storage::look, {1, 1, 1, 0.16}, "The outline's colour."},
  {"padding", Type::vec2, Storage::look, {18, 10}, "The room at each side, and at the top and bottom."},
  {"enabled", Type::boolean, Storage::look, {1}, "Whether it works. If not, it is drawn faintly."},
  {"focused", Type::boolean, Storage::look, {}, "Whether keys and the pad go to it. While it cannot work, it waits for them."},
  {"focus_color", Type::color, Storage::look, {0.62, 0.78, 1, 1}, "The ring that shows the focus."},
  {"accent", Type::color, Storage::look, {0.25, 0.5, 1, 1}, "The colour of what is pressed, switched on, filled or selected."},
  {"hovered", Type::boolean, Storage::computed, {}, "Whether the pointer is over it."},
  {"pressed", Type::boolean, Storage::computed, {}, "Whether the pointer, a key or the pad holds it down."},
});

inline constexpr auto button_properties = std::to_array<Property>({
  {"align", Type::align, Storage::look, {1}, "Where its text lies in the box."},
  {"capturing", Type::boolean, Storage::look, {}, "Takes the next key or button that goes down, sends `captured`, and turns false."},
});

inline constexpr auto toggle_properties = std::to_array<Property>({
  {"value", Type::boolean, Storage::look, {}, "Whether it is on."},
});

inline constexpr auto slider_properties = std::to_array<Property>({
  {"value", Type::number, Storage::look, {}, "Where the knob is."},
  {"min", Type::number, Storage::look, {}, "The value at the left end."},
  {"max", Type::number, Storage::look, {1}, "The value at the right end."},
  {"step", Type::number, Storage::look, {}, "The player moves it in steps of this; at 0 freely, and a twentieth of the way by a key."},
});

inline constexpr auto text_field_properties = std::to_array<Property>({
  {"value", Type::text, Storage::look, {}, "What it holds."},
  {"max_length", Type::number, Storage::look, {1'000}, "The most characters that the player can put in it."},
  {"selected", Type::text, Storage::computed, {}, "The part of its value that is selected."},
});

inline constexpr auto scene3d_properties = std::to_array<Property>({
  {"camera", type_of_kind(NodeKind::camera3d), Storage::optional, {}, "The camera that it is seen through; by default its first."},
  {"ambient", Type::color, Storage::look, {0.3, 0.3, 0.3, 1}, "The light that reaches every surface."},
  {"light_direction", Type::vec3, Storage::look, {-0.4, -1, -0.6}, "The way that the sun's light travels."},
  {"light_color", Type::color, Storage::look, {0.8, 0.8, 0.8, 1}, "The sun's light."},
  {"shadows", Type::boolean, Storage::look, {}, "Whether the sun casts shadows."},
  {"shadow_distance", Type::number, Storage::look, {60}, "How far from the camera there are shadows."},
  {"shadow_softness", Type::number, Storage::look, {0.15}, "How wide the edge of a shadow is."},
  {"skybox", Type::texture, Storage::look, {}, "What is seen behind everything: a panorama, or a cube's faces."},
  {"fog_color", Type::color, Storage::look, {0.5, 0.5, 0.5, 1}, "What things fade to."},
  {"fog_near", Type::number, Storage::look, {}, "The distance from the camera at which fog begins."},
  {"fog_far", Type::number, Storage::look, {}, "The distance at which it hides everything; 0 is no fog."},
  {"antialias", Type::boolean, Storage::optional, {}, "Smooths edges; by default it does, but for `pixel_art`."},
});

/// Every 3D node has these, and those of the common ones that `is_shared_with_3d`.
inline constexpr auto node3d_properties = std::to_array<Property>({
  {"position", Type::vec3, Storage::column, {}, "Where it is, in the parent's space.", {"x", "y", "z"}},
  {"scale", Type::vec3, Storage::column, {1, 1, 1}, "Scales the node and its children.", {"scale_x", "scale_y", "scale_z"}},
  {"velocity", Type::vec3, Storage::column, {}, "Units a second.", {"velocity_x", "velocity_y", "velocity_z"}},
  {"rotation", Type::vec3, Storage::column, {}, "Radians about z, then x, then y.", {"rotation_x", "rotation_y", "rotation_z"}},
});

inline constexpr auto mesh_properties = std::to_array<Property>({
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "The surface's colour, or the tint of its texture."},
  {"alpha", Type::number, Storage::look, {1}, "Opacity."},
  {"emissive", Type::color, Storage::look, {0, 0, 0, 1}, "Light of its own, which is added."},
  {"specular", Type::number, Storage::look, {}, "The strength of highlights."},
  {"shininess", Type::number, Storage::look, {32}, "Higher makes highlights smaller."},
  {"size", Type::vec3, Storage::optional, {}, "The full extent, centred; by default the geometry's own."},
  {"geometry", Type::geometry, Storage::look, {}, "A shape, or `{positions, normals, uvs, indices}`."},
  {"segments", Type::number, Storage::optional, {}, "How finely a shape is divided; by default 1, and 48 round a sphere."},
  {"texture", Type::texture, Storage::look, {}, "The picture on its surface."},
  {"texture_repeat", Type::vec2, Storage::look, {1, 1}, "How many times the picture fits across and down."},
  {"unlit", Type::boolean, Storage::look, {}, "Shows its colour whatever the light."},
  {"double_sided", Type::boolean, Storage::look, {}, "Draws back faces too."},
  {"additive", Type::boolean, Storage::look, {}, "Adds its colour to what is behind."},
  {"casts_shadow", Type::boolean, Storage::look, {1}, "Whether it keeps the sun off others."},
});

inline constexpr auto camera3d_properties = std::to_array<Property>({
  {"fov", Type::number, Storage::look, {1.0471975511965976}, "The angle from the bottom of the picture to its top."},
  {"near", Type::number, Storage::look, {0.1}, "Nothing nearer is drawn."},
  {"far", Type::number, Storage::look, {1000}, "Nothing farther is drawn."},
});

inline constexpr auto point_light_properties = std::to_array<Property>({
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "The light's colour."},
  {"intensity", Type::number, Storage::look, {1}, "Multiplies the colour."},
  {"range", Type::number, Storage::look, {10}, "The distance at which it has faded away."},
});

inline constexpr auto model_properties = std::to_array<Property>({
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "Tints all of it."},
  {"alpha", Type::number, Storage::look, {1}, "The opacity of all of it."},
  {"emissive", Type::color, Storage::look, {0, 0, 0, 1}, "Light of its own, added to what the file gives."},
  {"casts_shadow", Type::boolean, Storage::look, {1}, "Whether it keeps the sun off others."},
  {"model", Type::model, Storage::look, {}, "A glTF or OBJ file: an asset's name or a path."},
  {"animation", Type::animation, Storage::look, {}, "The one that plays. A new value starts from its beginning."},
  {"looping", Type::boolean, Storage::look, {1}, "Whether the animation starts again at its end."},
  {"cross_fade", Type::number, Storage::look, {0.2}, "The seconds that a new animation takes to replace the old."},
  {"animation_speed", Type::number, Storage::look, {1}, "0 pauses the animation, and less plays it backwards."},
  {"animation_time", Type::number, Storage::look, {}, "The seconds that the animation has played. Setting it jumps there."},
});

inline constexpr auto model_part_properties = std::to_array<Property>({
  {"color", Type::color, Storage::look, {1, 1, 1, 1}, "Tints its own triangles."},
});
// clang-format on

/// Whether 3D nodes have this one of the common properties.
constexpr bool is_shared_with_3d(std::string_view name) {
  return name == "visible" || name == "touchable" || name == "clock" || name == "name" || name == "parent" ||
         name == "children";
}

struct NodeType {
  std::string_view name;
  std::span<const Property> properties;
  std::string_view doc;
  double origin = 0;
};

/// Indexed by NodeKind.
inline constexpr auto node_types = std::to_array<NodeType>({
    {"group", {}, "Holds other nodes and draws nothing."},
    {"quad", quad_properties, "A rectangle."},
    {"circle", circle_properties, "A circle, whose origin is its centre.", 0.5},
    {"image", image_properties, "A picture."},
    {"tiled_image", tiled_image_properties, "A picture that repeats."},
    {"movie_clip", movie_clip_properties, "Plays a texture's frames."},
    {"particles", particles_properties, "Emits many small pictures, which fly, fall and fade."},
    {"text", text_properties, "Lines of text."},
    {"tilemap", tilemap_properties, "A grid of tiles, from text or from Tiled."},
    {"camera", camera_properties, "Shows its children, which are the world."},
    {"render_texture", render_texture_properties, "Draws its children off screen, and serves as a texture."},
    {"hinge", hinge_properties, "Pins the body that it is in to another, and lets it turn."},
    {"distance_joint", distance_joint_properties, "A rod, rope or spring from the body that it is in to another."},
    {"blur", blur_properties, "A Gaussian blur."},
    {"glow", glow_properties, "A halo behind the shape."},
    {"bloom", bloom_properties, "Bright parts shine on what is near them."},
    {"drop_shadow", drop_shadow_properties, "A shadow behind the shape."},
    {"color_matrix", color_matrix_properties, "Changes the colours."},
    {"displace", displace_properties, "Moves each pixel as a map says."},
    {"pixelate", pixelate_properties, "Blocks of one colour."},
    {"mask", mask_properties, "Keeps what a picture covers."},
    {"shader", shader_properties, "Runs the author's GLSL."},
    {"canvas", {}, "Draws what its `draw` steps say."},
    {"row", row_properties, "Lays its children out from left to right."},
    {"column", column_properties, "Lays its children out from top to bottom."},
    {"scroll_panel", scroll_panel_properties, "A column that shows as much as fits, and scrolls."},
    {"button", button_properties, "Sends `click`, by pointer, keys or pad."},
    {"toggle", toggle_properties, "A switch that is on or off."},
    {"slider", slider_properties, "Chooses a number within a range."},
    {"text_field", text_field_properties, "One line of text that the player edits."},
    {"scene3d", scene3d_properties, "Shows its children, which are 3D nodes."},
    {"node3d", {}, "Holds other 3D nodes and draws nothing."},
    {"mesh", mesh_properties, "A shape made of triangles."},
    {"camera3d", camera3d_properties, "A point of view, which looks down its own -z."},
    {"point_light", point_light_properties, "Shines all round."},
    {"model", model_properties, "Shows a glTF or OBJ file, and plays its animations."},
    {"model_part", model_part_properties, "One of the nodes of a model's file. Only a model makes these."},
});

constexpr const NodeType& node_type(NodeKind kind) { return node_types[static_cast<std::size_t>(kind)]; }

/// Whether its look begins with `texture` and `frame`, as an image's does.
constexpr bool shows_frame(NodeKind kind) { return kind >= NodeKind::image && kind <= NodeKind::particles; }

/// A row with its place: the first column, or the offset in the look.
struct PlacedProperty {
  const Property* row = nullptr;
  int offset = 0;
  /// Among the rows of the type, the common ones first.
  int index = 0;
};

/// Calls `visit(PlacedProperty)` for each property of a type, and returns the size of its look. A 3D node's look has
/// room for all the common properties, so that those which it shares lie where they do in any node.
template <typename Visit>
constexpr int for_each_property(NodeKind kind, Visit visit) {
  int columns = 0;
  int look = 0;
  int index = 0;
  const auto place = [&](const Property& row, bool has_it) {
    int& next = row.storage == Storage::column ? columns : look;
    if (has_it) visit(PlacedProperty{&row, next, index++});
    if (row.storage != Storage::computed) next += builtin_width(row.type);
  };
  for (const Property& row : common_properties) {
    const bool is_shared_with_filters = row.name == "name" || row.name == "parent";
    place(row, is_filter(kind) ? is_shared_with_filters : !is_3d(kind) || is_shared_with_3d(row.name));
  }
  if (is_filter(kind)) {
    for (const Property& row : filter_properties) place(row, true);
  }
  if (is_layout(kind)) {
    for (const Property& row : layout_properties) place(row, true);
  }
  if (is_widget(kind)) {
    for (const Property& row : widget_properties) place(row, true);
  }
  if (is_3d(kind)) {
    columns = 0;
    for (const Property& row : node3d_properties) place(row, true);
  }
  for (const Property& row : node_type(kind).properties) place(row, true);
  return look;
}

inline constexpr auto look_sizes = [] {
  std::array<int, node_types.size()> sizes{};
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    sizes[i] = for_each_property(static_cast<NodeKind>(i), [](PlacedProperty /*unused*/) {});
  }
  return sizes;
}();

constexpr int look_size(NodeKind kind) { return look_sizes[static_cast<std::size_t>(kind)]; }

/// A misspelt name does not compile. The common properties lie at the same offsets in every type.
consteval int look_offset(NodeKind kind, std::string_view name) {
  int offset = -1;
  for_each_property(kind, [&](PlacedProperty property) {
    const Storage storage = property.row->storage;
    if (property.row->name == name && storage != Storage::column && storage != Storage::computed) {
      offset = property.offset;
    }
  });
  return std::array{offset}.at(offset < 0 ? 1 : 0);
}

consteval int look_offset(std::string_view name) { return look_offset(NodeKind::group, name); }

}  // namespace phame

#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/node_types.hpp"

// The keys of a file that are not properties. The checker, the JSON Schemas and the reference page all read them.

namespace phame {

/// Stands for the default of a key that must be given.
inline constexpr std::string_view required_key = "(required)";

struct Key {
  std::string_view name;
  /// A type or one of the shapes of `tools/describe/json_schema.cpp`, joined by `list of`, `map of` and `or`.
  std::string_view holds;
  /// As JSON, or a bare word. Empty where there is no constant one: `doc` then says what holds by default.
  std::string_view initial;
  std::string_view doc;
};

std::vector<std::string> key_names(std::span<const Key> keys);

/// What a node or filter of this type may say besides its properties.
std::vector<Key> node_keys(NodeKind kind);

// clang-format off
inline constexpr auto scene_keys = std::to_array<Key>({
  {"phame", "version", "1", "The format's version. The file that is played needs it."},
  {"include", "path or list of path", "[]", "Files whose keys are merged in before this one's."},
  {"window", "window", "{}", "The window's settings."},
  {"assets", "map of asset", "{}", "Name → the path of a file, a tone or a grid."},
  {"buses", "map of number", "{}", "Name → a volume that many sounds share."},
  {"input", "map of bindings", "{}", "Action → keys and buttons."},
  {"records", "map of declarations", "{}", "`CapitalizedName` → fields with defaults."},
  {"events", "map of fields", "{}", "Name → fields with defaults."},
  {"vars", "declarations", "{}", "Global variables, which start afresh with each scene."},
  {"kept", "declarations", "{}", "Global variables that survive `goto` and `restart()`. They cannot hold nodes, tasks or voices."},
  {"saved", "declarations", "{}", "Global variables like `kept` ones that survive the process too."},
  {"save_id", "text", "", "The name of the game's folder of saves; by default one made from where the game lies."},
  {"functions", "map of steps", "{}", "Signature → steps, as in `fire(angle, speed = 300):`."},
  {"prefabs", "map of any node", "{}", "`CapitalizedName` → a node that serves as a `type`, in `spawn` and in queries."},
  {"stage", "list of 2D node", "[]", "The nodes, drawn first to last."},
  {"script", "steps", "[]", "The stage's own steps, which start with the scene."},
  {"on", "handlers", "{}", "Event → the steps that start each time it reaches the stage."},
  {"filters", "list of filter", "[]", "What the whole picture is seen through."},
});

inline constexpr auto window_keys = std::to_array<Key>({
  {"title", "text", "Phame", "What the window is called."},
  {"size", "vec2", "[800, 600]", "The stage's size, and the window's at first. Whole numbers."},
  {"background", "color", "black", "The colour behind everything."},
  {"scale", "scale mode", "letterbox", "How the stage fits a window of another size."},
  {"bar_color", "color", "black", "The colour around the stage."},
  {"pixel_art", "bool", "false", "Draws images with sharp, square pixels."},
  {"fullscreen", "bool", "false", "Whether the window fills the screen at first."},
  {"vsync", "bool", "true", "Whether frames wait for the display."},
  {"tick_rate", "number", "60", "Ticks a second. A whole number."},
});

inline constexpr auto replay_keys = std::to_array<Key>({
  {"phame", "version", required_key, "The format's version, 1."},
  {"scene", "path", required_key, "The scene to play, its folder, or a packed game."},
  {"seed", "number", "0", "Seeds chance: a whole number from 0. `--seed` overrides it."},
  {"set", "list of text", "[]", "`NAME=VALUE` for each global that starts with another value. `--set` overrides it."},
  {"saved", "declarations or text", "{}", "Values for saved variables to start from. A recording holds those that its run began with."},
  {"slots", "map of text", "{}", "In a recording, the files of the slots that its run loaded and had not saved itself."},
  {"functions", "map of steps", "{}", "Signature → steps: functions that only the replay can call."},
  {"script", "steps", "[]", "Steps that play the game and state what should happen. Only a recording may lack them."},
  {"inputs", "map of value", "{}", "A recording's input, by tick."},
  {"checkpoints", "map of value", "{}", "What a recording expects of the game, by tick."},
});

inline constexpr auto tone_keys = std::to_array<Key>({
  {"tone", "number", required_key, "The frequency, from 1 to 20,000 hertz. For noise, 100 rumbles and 8000 hisses."},
  {"length", "number", "0.2", "From 0.001 to 30 seconds."},
  {"wave", "wave", "sine", "The shape of the sound."},
  {"slide_to", "number", "", "The frequency at the end; by default `tone`."},
});

inline constexpr auto grid_keys = std::to_array<Key>({
  {"grid", "path", required_key, "The picture that is cut into frames."},
  {"cell", "vec2", required_key, "The size of a cell. What is left over at the right and the bottom is ignored."},
  {"rows", "list of text", "[]", "Names for the first rows, each of which is an animation."},
  {"margin", "number", "0", "The pixels before the first cell."},
  {"spacing", "number", "0", "The pixels between cells."},
});

inline constexpr auto tile_keys = std::to_array<Key>({
  {"frame", "frame", "", "A frame of the map's `texture`, by name or index, stretched over the cell; by default none."},
  {"color", "color", "", "The cell's fill, or the frame's tint; by default a tile without a frame is not drawn."},
  {"solid", "bool", "false", "It stops `move` from every side."},
  {"one_way", "bool", "false", "It stops only a fall from above."},
  {"slope", "vec2", "", "The floor's height at the left and right edges, as fractions of the cell's; by default it is no slope."},
  {"spawn", "prefab", "none", "The map makes a child of this prefab in each such cell."},
  {"with", "settings", "{}", "Initial values for that child, read in the map's scope."},
});

inline constexpr auto geometry_keys = std::to_array<Key>({
  {"positions", "list of vec3 or expression", required_key, "The corners of the triangles."},
  {"normals", "list of vec3 or expression", "[]", "One for each position. Without them, triangles that share positions are shaded smoothly."},
  {"uvs", "list of vec2 or expression", "[]", "One for each position: its place in the texture, from `[0, 0]` at the top left to `[1, 1]`."},
  {"indices", "list of number or expression", "[]", "Three for each triangle, anticlockwise as seen from its front. Without them, each three positions are one."},
});
// clang-format on

}  // namespace phame

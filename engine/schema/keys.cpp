#include "schema/keys.hpp"

namespace phame {
namespace {

// clang-format off
constexpr Key node_type_key{"type", "name", "group", "A type of node, or a prefab."};
constexpr Key solid_type_key{"type", "name", required_key, "A type of 3D node, or a prefab."};
constexpr Key filter_type_key{"type", "name", required_key, "A type of filter."};

constexpr auto naming_keys = std::to_array<Key>({
  {"id", "name", "", "A name for it: global on the stage, and a member of the instance inside a prefab. By default it has none."},
  {"bind", "settings", "{}", "Place → a value that is assigned to it at the end of every tick."},
});

constexpr auto behaviour_keys = std::to_array<Key>({
  {"vars", "declarations", "{}", "Its own variables, which others reach through its `id` or prefab."},
  {"functions", "map of steps", "{}", "Signature → steps: its own functions."},
  {"script", "steps", "[]", "Steps that start when it is made."},
  {"on", "handlers", "{}", "Event → the steps that start each time it reaches the node."},
});

constexpr Key flat_children_key{"children", "list of 2D node", "[]", "The nodes that it holds."};
constexpr Key solid_children_key{"children", "list of 3D node", "[]", "The 3D nodes that it holds."};

constexpr auto flat_keys = std::to_array<Key>({
  {"filters", "list of filter", "[]", "What it and its children are seen through."},
  {"body", "body", "", "Makes it a rigid body; by default it is none."},
});

constexpr auto shader_keys = std::to_array<Key>({
  {"glsl", "text", "", "GLSL 3.30, or the path of a file that holds it; by default none. It cannot be assigned."},
  {"uniforms", "declarations", "{}", "Name → a value for the GLSL. They are assigned and tweened as `uniforms.name`."},
});

constexpr Key draw_key{"draw", "steps", "[]", "Steps that run at the end of every tick, and call the `draw_` functions."};
constexpr Key legend_key{"legend", "map of tile", "{}", "Character → what it stands for in `rows`."};
// clang-format on

}  // namespace

std::vector<std::string> key_names(std::span<const Key> keys) {
  std::vector<std::string> names;
  for (const Key& key : keys) {
    if (!key.name.empty()) names.emplace_back(key.name);
  }
  return names;
}

std::vector<Key> node_keys(NodeKind kind) {
  std::vector<Key> keys{is_filter(kind) ? filter_type_key : is_3d(kind) ? solid_type_key : node_type_key};
  const auto add = [&keys](std::span<const Key> more) { keys.insert(keys.end(), more.begin(), more.end()); };
  add(naming_keys);
  if (!is_filter(kind)) {
    add(behaviour_keys);
    keys.push_back(holds_3d(kind) ? solid_children_key : flat_children_key);
  }
  if (!is_filter(kind) && !is_3d(kind)) add(flat_keys);
  if (kind == NodeKind::shader || kind == NodeKind::mesh) add(shader_keys);
  if (kind == NodeKind::canvas) keys.push_back(draw_key);
  if (kind == NodeKind::tilemap) keys.push_back(legend_key);
  return keys;
}

}  // namespace phame

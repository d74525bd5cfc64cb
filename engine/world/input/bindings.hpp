#pragma once

#include <string_view>

namespace phame {

class Hasher;
struct World;

/// What `rebind` has given lies among the saved values under this key, as lists of buttons by action. So it outlives
/// scenes, runs and `load_state` as they do, and a recording holds it.
inline constexpr std::string_view bindings_key = "input bindings";

/// Gives each action of the scene the buttons that are saved for it, or else those of its file.
void bind_actions(World& world);
/// Those that are not their file's.
void hash_bindings(const World& world, Hasher& hasher);

}  // namespace phame

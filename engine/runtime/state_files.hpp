#pragma once

#include <optional>
#include <string>

#include "assets/json.hpp"
#include "base/geometry.hpp"

// What `save_state` writes, and how `load_state` puts it in the place of a running world.

namespace phame {

class Compiler;
struct World;

/// The bytes of a slot's file. It first lets whatever is queued run. Throws `Unfit`.
std::string state_file(World& world);

/// The scene that a state is of. One that the program lacks is added if it is sound and lies in the game's folder.
/// Nothing if the game has no such scene, or its scripts have changed. Throws `Unfit`.
std::optional<std::uint32_t> scene_of_state(const JsonValue& state, const World& world, Compiler& compiler);

/// Makes the world what the state says, but for its saved values, its replay and the player's input. If it throws
/// `Unfit`, the world is as it was.
void load_state(std::optional<World>& world, const JsonValue& state, std::uint32_t scene, Vec2 stage_size);

/// Makes a world anew from a copy of it.
void restore_world(std::optional<World>& world, const World& copy);

}  // namespace phame

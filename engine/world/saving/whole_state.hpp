#pragma once

#include "assets/json.hpp"

// A game between two ticks, as names, values that are not the default, and places in the source. All of these throw
// `Unfit`, and reading may also throw `RunError`; a world that has been partly read must be thrown away.

namespace phame {

struct World;

/// Everything but the player's input and a replay's coroutines. The run queue must be empty.
JsonValue write_state(World& world);
/// Fills a new world that has entered the state's scene. `saved` values win over those that the state holds.
void read_state(World& world, const JsonValue& state, const JsonValue& saved);

/// The coroutines of a replay, to be carried over to another world of the same program.
JsonValue write_replay(World& world);
/// Their waits have as long to go as they had. A node that this world lacks is replaced by one that has been removed.
void read_replay(World& world, const JsonValue& replay);

}  // namespace phame

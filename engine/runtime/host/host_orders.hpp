#pragma once

#include <string>

#include "assets/json.hpp"

// What a host tells a game to do. An order is a value whose key names a global or an event. Checking one changes no
// state, since it is not known when a recorded one was checked. These throw `Unfit` or `RunError`.

namespace phame {

struct DocNode;
struct Scene;
struct World;

void check_global(World& world, const Scene& scene, const JsonValue& order);
void set_global(World& world, const JsonValue& order);

void check_event(World& world, const Scene& scene, const JsonValue& order);
/// Returns when all that it has woken waits again.
void send_event(World& world, const JsonValue& order);

/// Throws a `RunError` for a recording that does not fit its game. `replay` may be null.
[[noreturn]] void fail_replay(const DocNode* replay, const std::string& message);

}  // namespace phame

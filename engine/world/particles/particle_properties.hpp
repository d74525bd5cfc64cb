#pragma once

#include "world/nodes/node_store.hpp"
#include "world/particles/emitter_settings.hpp"

// The properties of a `particles` node that follow others until they are given.

namespace phame {

struct Assets;
struct World;

ParticleLook read_particle_look(const Slot* look, const Assets& assets);

void derive_start_size(World& world, NodeId node, Slot* out);
void derive_end_size(World& world, NodeId node, Slot* out);
void derive_end_color(World& world, NodeId node, Slot* out);
void derive_end_alpha(World& world, NodeId node, Slot* out);
void derive_alive(World& world, NodeId node, Slot* out);

}  // namespace phame

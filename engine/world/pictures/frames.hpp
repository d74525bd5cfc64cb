#pragma once

#include "world/nodes/node_store.hpp"

// What follows when the `texture` or `frame` of a node that `shows_frame` is set. A frame's name is looked up there and
// then, so that drawing meets only an index. Until the node has a texture, its look keeps the name.

namespace phame {

struct World;

/// Turns the name of a frame in a class's look into its index. The checker has seen to it that there is one.
void resolve_frame(const World& world, NodeKind kind, Slot* look);

/// Returns what to store in place of `value`, having brought the node's other properties into line. It may move the
/// arena.
Slot prepare_picture(World& world, NodeId node, std::uint32_t offset, Slot value);

/// The index of the frame that a name or a number stands for. Throws if the texture has none.
std::uint32_t frame_index(const World& world, std::uint32_t texture, Slot frame);

/// As the property `frame` reads.
Slot read_frame(const World& world, NodeId node);

}  // namespace phame

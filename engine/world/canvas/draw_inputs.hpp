#pragma once

#include <optional>
#include <vector>

#include "compile/program/program.hpp"
#include "world/nodes/node_store.hpp"

// What a canvas's `draw` depends on, so that it need not run again while that stays the same.

namespace phame {

struct World;

/// The globals, vars and properties that it may read. Nothing if it may ask anything else of the world.
std::optional<std::vector<StoredPlace>> find_draw_inputs(const Program& program, const NodeClass& canvas);

/// Replaces `values` with theirs. False if one refers to something that may change unseen, such as another node.
bool read_draw_inputs(const World& world, NodeId canvas, const std::vector<StoredPlace>& inputs,
                      std::vector<std::uint64_t>& values);

}  // namespace phame

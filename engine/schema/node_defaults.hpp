#pragma once

#include <array>
#include <vector>

#include "base/slot.hpp"
#include "schema/node_types.hpp"

namespace phame {

/// A value for every stored property of one node.
struct PropertyValues {
  std::array<Slot, column_count> columns{};
  std::vector<Slot> look;
};

/// What a node of this type has where its scene says nothing.
const PropertyValues& default_properties(NodeKind kind);

}  // namespace phame

#pragma once

#include <cmath>

#include "compile/program/bytecode.hpp"
#include "world/nodes/node_store.hpp"
#include "world/tweens/drivers.hpp"

// Reading and writing a slot of a node or a global, with all that has to follow from it.

namespace phame {

struct World;

/// A property that is worked out: always, or until it is given.
struct DerivedProperty {
  std::uint32_t offset = 0;
  std::uint32_t width = 0;
  bool optional = false;
  /// It has slots in the look.
  bool stored = false;
  void (*derive)(World&, NodeId, Slot*) = nullptr;
};

/// By the property's index among its type's.
const DerivedProperty& derived_property(NodeKind kind, std::uint32_t index);
void read_property(World& world, NodeId node, const DerivedProperty& property, Slot* out);

Slot stored_slot(const World& world, NodeId node, Bank bank, std::uint32_t offset);
void check_time_scale(double value);
void check_value_fully(const World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value);
/// Throws if the value is not one that the slot may hold.
inline void check_value(const World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value) {
  if (bank != Bank::column || !std::isfinite(value.number)) check_value_fully(world, node, bank, offset, value);
}

// These three may move the arena.

/// For a tween or bind, which will write without further ado.
Address address_to_drive(World& world, NodeId node, Bank bank, std::uint32_t offset);
/// Leaves the slot's driver in place.
void store_slot(World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value);
/// An assignment: it takes the slot over from its driver.
void write_slot(World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value);

}  // namespace phame

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/slot.hpp"

namespace phame {

class Sources;
struct PlacedProperty;
struct World;

/// A game's state in an author's words, for a debugger. It changes nothing, and is good until the next tick.
class Inspector {
 public:
  using Node = std::uint32_t;
  using Waiter = std::uint32_t;
  struct Value {
    std::string name;
    std::string text;
  };
  struct Wait {
    std::string owner;
    /// `file:line`, and the text of that line.
    std::string place;
    std::string line;
    std::string waits_for;
  };

  Inspector(World& world, const Sources& sources) : world_(world), sources_(sources) {}

  [[nodiscard]] Node stage() const;
  [[nodiscard]] std::vector<Node> children(Node node) const;
  /// Its name and type.
  [[nodiscard]] std::string label(Node node) const;
  /// No other node of the run has it.
  [[nodiscard]] std::uint64_t serial(Node node) const;
  /// The node on the stage that has it, else 0.
  [[nodiscard]] Node with_serial(std::uint64_t wanted) const;
  /// Its vars, then its properties. The stage's are the globals.
  [[nodiscard]] std::vector<Value> values(Node node) const;

  /// The coroutines and branches that wait, in the order of their waits' places in the source.
  [[nodiscard]] std::vector<Waiter> waiters() const;
  [[nodiscard]] Wait wait_of(Waiter waiter) const;

  /// The 2D nodes on the stage that can overlap others.
  [[nodiscard]] std::vector<Node> overlapping_nodes() const;
  /// The corners, on the screen, of the box by which it overlaps. There are none in 3D.
  [[nodiscard]] std::vector<Vec2> hitbox(Node node) const;

 private:
  [[nodiscard]] std::string describe_wait(Waiter waiter) const;

  World& world_;
  const Sources& sources_;
};

/// Whether it is stored or worked out.
std::array<Slot, 4> property_slots(World& world, Inspector::Node node, const PlacedProperty& property);

}  // namespace phame

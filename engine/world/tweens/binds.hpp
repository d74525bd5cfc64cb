#pragma once

#include <vector>

#include "compile/program/program.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

struct World;

/// The binds in force, which are evaluated in the order in which they began.
class Binds {
 public:
  struct Active {
    NodeId self;
    NodeId target;
    StoredPlace place;
    FunctionId value;
    SourceLocation at;
    /// A driver for each slot, in order.
    std::uint32_t chain;
  };

  explicit Binds(World& world) : world_(world) {}

  void start(NodeId self, const Bind& bind);
  /// For one that a stored state holds. Its slots for which `taken_over` holds are no longer its own.
  void resume(NodeId self, NodeId target, const Bind& bind, const std::vector<bool>& taken_over);
  /// Phase 6. It also ends the binds of nodes that have left the stage.
  void evaluate();
  [[nodiscard]] const std::vector<Active>& active() const { return active_; }

 private:
  /// False once the bind has ended.
  bool evaluate(const Active& bind);

  World& world_;
  std::vector<Active> active_;
};

}  // namespace phame

#pragma once

#include "schema/builtins.hpp"
#include "schema/type.hpp"
#include "world/space/overlap_index.hpp"

namespace phame {

struct World;

/// A method's receiver is its first argument. One that gives a result must not move the arena.
struct Call {
  World& world;
  const Slot* arguments;
  Slot* result;
  /// What the T, V or N of its signature stands for.
  Type type;

  [[nodiscard]] double number(std::size_t slot) const { return arguments[slot].number; }
  void give(double number) const { result->number = number; }
  void give(bool flag) const { *result = Slot::of(flag); }
  void give(Slot slot) const { *result = slot; }
  void give(Vec2 vector) const {
    result[0].number = vector.x;
    result[1].number = vector.y;
  }
};

namespace builtin {
#define PHAME_DECLARE(id, ...) void id(const Call& call);
PHAME_BUILTINS(PHAME_DECLARE)
#undef PHAME_DECLARE
}  // namespace builtin

inline void call_builtin(Builtin which, const Call& call) {
  static constexpr auto functions = std::to_array<void (*)(const Call&)>({
#define PHAME_FUNCTION(id, ...) builtin::id,
      PHAME_BUILTINS(PHAME_FUNCTION)
#undef PHAME_FUNCTION
  });
  functions[static_cast<std::size_t>(which)](call);
}

/// A prefab's instances or a container's children. Throws for `none`.
NodeSet node_set(const World& world, Slot set);
/// Gives those of the nodes that are on the stage.
void give_list(const Call& call, std::span<const NodeId> nodes);

}  // namespace phame

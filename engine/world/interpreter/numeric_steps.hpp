#pragma once

#include <cmath>

#include "world/interpreter/failures.hpp"
#include "world/nodes/properties.hpp"
#include "world/world.hpp"

// The instructions that can be fused, in halves, so that each pair is made of the same code as its two parts.

namespace phame::numeric_step {

/// For a binary operation, with its first operand at hand.
template <Op Which>
[[gnu::always_inline]] inline double combine(double a, const Instruction& in, const Slot* r, const Slot* constants) {
#define PHAME_BINARY(name, result)                                           \
  if constexpr (Which == Op::name || Which == Op::name##_k) {                \
    const double b = (Which == Op::name ? r[in.c] : constants[in.x]).number; \
    return result;                                                           \
  }
  PHAME_BINARY_OPERATIONS(PHAME_BINARY)
#undef PHAME_BINARY
}

/// For a comparison of `a` with a constant.
template <Op Which>
[[gnu::always_inline]] inline bool jumps(double a, double b) {
#define PHAME_COMPARISON(name, test)                     \
  if constexpr (Which == Op::if_##name##_k) return test; \
  if constexpr (Which == Op::unless_##name##_k) return !test;
  PHAME_COMPARISONS(PHAME_COMPARISON)
#undef PHAME_COMPARISON
}

template <Op Which>
[[gnu::always_inline]] inline double result_of(World& w, const Instruction& in, const Slot* r, const Slot* constants) {
  if constexpr (Which == Op::get_global) return w.globals[in.x].number;
  if constexpr (Which == Op::get_column) return w.nodes.get(static_cast<Column>(in.x), existing_node(r[in.b]));
  if constexpr (Which == Op::get_var) return w.arena.at(w.nodes.vars(existing_node(r[in.b])) + in.x)->number;
  if constexpr (Which < Op::move) return combine<Which>(r[in.b].number, in, r, constants);
}

/// Whether a store is not followed by one to the next slot, as that of `x` is in an assignment to `position`.
inline bool ends_value(const Instruction* in) { return in[1].op != in->op || in[1].b != in->b || in[1].x != in->x + 1; }

[[gnu::noinline]] inline void write_watched_column(World& w, const Instruction& in, NodeId node, double value) {
  write_slot(w, node, Bank::column, in.x, {value});
  if (ends_value(&in)) w.platforms.catch_up();
}

/// All that is left of an instruction that does not jump, given its first operand.
template <Op Which>
[[gnu::always_inline]] inline void finish(double value, World& w, const Instruction& in, Slot* r,
                                          const Slot* constants) {
  if constexpr (Which == Op::set_column || Which == Op::add_column) {
    const NodeId node = existing_node(r[in.b]);
    Slot& slot = w.nodes.column(static_cast<Column>(in.x))[node];
    if constexpr (Which == Op::add_column) value = slot.number + value;
    if (w.nodes.watched(node) != 0 || !std::isfinite(value)) [[unlikely]]
      return write_watched_column(w, in, node, value);
    slot.number = value;
    w.nodes.note_writing(node, static_cast<Column>(in.x));
  } else {
    r[in.a].number = combine<Which>(value, in, r, constants);
  }
}

}  // namespace phame::numeric_step

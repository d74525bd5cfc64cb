#pragma once

#include <cstdint>

#include "compile/program/operations.hpp"
#include "schema/builtins.hpp"

// X(name, operands). The operands are the disassembly's pattern: A, B and C are registers, `c`, `x` and `y` plain
// numbers, K a constant in x, F a function in x, N a built-in in x, P a column in x, T a type in x and J a jump in y.
// clang-format off
#define PHAME_PLAIN_OPS(X) \
  X(move, "A = B") \
  X(move_many, "A = B, c") \
  X(load, "A = K") \
  X(jump, "J") \
  X(loop, "J")                         /* a jump back, which counts as x loop passes */ \
  X(count_up, "A, B, J")               /* A += 1, and loops while A < B */ \
  X(if_true, "A, J") \
  X(unless_true, "A, J") \
  X(if_same, "A, B, J")                /* the same reference */ \
  X(unless_same, "A, B, J") \
  X(if_on_stage, "A, J") \
  X(unless_on_stage, "A, J") \
  X(get_global, "A = x") \
  X(set_global, "x = A") \
  X(set_time_scale, "A") \
  X(get_dt, "A") \
  X(get_column, "A = B.P") \
  X(set_column, "B.P = A") \
  X(add_column, "B.P += C, A")         /* A is scratch */ \
  X(add_var, "B.x += C, A") \
  X(add_global, "x += C, A") \
  X(get_look, "A = B.x") \
  X(set_look, "B.x = A") \
  X(get_derived, "A = B.x, y")         /* x: a row among the properties of the node kind y */ \
  X(get_var, "A = B.x") \
  X(get_id, "A = B.x")                 /* a var that is set before any initial value */ \
  X(set_var, "B.x = A") \
  X(cast, "A = B, x") \
  X(new_list, "A, x") \
  X(new_map, "A") \
  X(push, "A, B, c") \
  X(length, "A = B, c") \
  X(get_item, "A = B[C]")              /* of a list whose items are one slot */ \
  X(set_item, "B[C] = A") \
  X(get_wide_item, "A = B[C], x, y")   /* x: the Part of the item; y: the item's width */ \
  X(set_wide_item, "B[C] = A, x, y") \
  X(get_entry, "A = B[C], x, y") \
  X(set_entry, "B[C] = A, x, y") \
  X(own_list, "A, J")                  /* jumps if A may be written; else makes it a copy */ \
  X(own_map, "A, J") \
  X(share, "A, c") \
  X(append, "A, T, y")                 /* to the text being built; y: a format, from 1 */ \
  X(finish_text, "A") \
  X(builtin, "A = N(B, c), y")         /* x also holds the result's width; y: the type that its T stands for */ \
  X(call, "A = F(B, c)")               /* A is 0 when the result is not wanted */ \
  X(call_method, "A = x(B, c)") \
  X(return_value, "A, c, x")           /* x: the frame's size */ \
  X(finish, "")                        /* the end of a coroutine */ \
  X(answer, "x")                       /* the end of a condition */ \
  X(wait, "A") \
  X(wait_tick, "") \
  X(begin_tween, "A, B")               /* seconds and ease */ \
  X(tween, "B.x = C, A, y")            /* from C to A; y: the Bank */ \
  X(await_tween, "") \
  X(until, "x, J")                     /* x: the site; the condition follows */ \
  X(await, "A = C, B, x, J")           /* x slots of the event C from the node B; the `where` follows */ \
  X(branch, "J")                       /* the branch follows, and its parent goes on at J */ \
  X(join, "")                          /* waits while there are branches */ \
  X(end_branch, "") \
  X(leave_branch, "")                  /* cancels the other branches; the parent goes on from here */ \
  X(begin_timeout, "A") \
  X(cancel_branches, "") \
  X(go, "A = F, B, c")                 /* B: the owner, or 0; c: the registers to copy */ \
  X(defer, "A, J")                     /* the steps follow; A holds the way back */ \
  X(run_defer, "") \
  X(end_defer, "A") \
  X(create, "A = B, C")                /* the prefab B in the parent C */ \
  X(initialise, "A") \
  X(emit, "x, A, c")
// clang-format on

namespace phame {

/// A slot of the running frame. Register 0 holds the way back to the caller; in a node's code, register 1 is `self`.
using Reg = std::uint16_t;
inline constexpr Reg self_register = 1;

/// A binary operation comes as `A = B op C`, `A = B op K` and `A = K op B`, in that order. A comparison jumps if, and
/// unless, it holds of A and B, then of A and K.
enum class Op : std::uint16_t {
#define PHAME_BINARY(name, result) name, name##_k, k_##name,
#define PHAME_COMPARISON(name, test) if_##name, unless_##name, if_##name##_k, unless_##name##_k,
#define PHAME_ONE(name, ...) name,
  // clang-format off
  PHAME_BINARY_OPERATIONS(PHAME_BINARY)
  PHAME_UNARY_OPERATIONS(PHAME_ONE)
  PHAME_COMPARISONS(PHAME_COMPARISON)
  PHAME_PLAIN_OPS(PHAME_ONE)
  count
// clang-format on
#undef PHAME_BINARY
#undef PHAME_COMPARISON
#undef PHAME_ONE
};

constexpr Op operator+(Op op, int variant) { return static_cast<Op>(static_cast<int>(op) + variant); }

struct Instruction {
  Op op;
  Reg a = 0;
  Reg b = 0;
  Reg c = 0;
  std::uint32_t x = 0;
  /// A jump counts from its own instruction.
  std::int32_t y = 0;
};

/// Some slots of a list's item or a map's value, packed into an operand.
struct Part {
  std::uint32_t offset;
  std::uint32_t width;

  static constexpr Part unpack(std::uint32_t packed) { return {packed & 0xFFFFU, packed >> 16U}; }
  [[nodiscard]] constexpr std::uint32_t pack() const { return offset | width << 16U; }
};

/// The `x` of a `builtin` instruction.
constexpr std::uint32_t builtin_operand(Builtin builtin, std::uint32_t result_width) {
  return Part{static_cast<std::uint32_t>(builtin), result_width}.pack();
}
constexpr Builtin builtin_of(const Instruction& in) { return static_cast<Builtin>(Part::unpack(in.x).offset); }

/// Where a var or property lies.
enum class Bank : std::uint8_t { column, look, var, global };

}  // namespace phame

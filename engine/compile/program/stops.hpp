#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compile/program/types.hpp"

// Where a coroutine can stand between two ticks, and what it holds there, in the terms of the source. Stored states
// use only these names, so a compiler may change its registers and instructions, but never them.

namespace phame {

/// A value or a defer that a frame holds. Each names the one before it, so stops share what they have in common.
struct Holding {
  /// A local's name, or for what a step keeps to itself, its meaning and the step's path: `pass of script/2`.
  Field field;
  /// For a defer, which has no name: its instruction, from the start of the function.
  std::optional<std::uint32_t> defer = {};
  /// In `Program::holdings`. 0 is none.
  std::uint32_t previous = 0;
};

/// A step that waits, or calls a function that may. Its instructions count from the start of the function.
struct Stop {
  /// The way to the step from its node: `on/hit/2/loop/0`.
  std::string path;
  /// The instruction that waits or calls, and the one at which it goes on.
  std::uint32_t at = 0;
  std::uint32_t resume = 0;
  /// The last of what it holds. In a branch, that leaves out what the branch's parent holds.
  std::uint32_t holding = 0;
  /// The `branch` instruction of the innermost branch that it is in.
  std::optional<std::uint32_t> branch = {};

  // Of a `race`, `all` or `timeout`.
  std::vector<std::uint32_t> branches = {};
  /// Those that are there for as long as it waits.
  std::vector<std::uint32_t> lasting_branches = {};
  bool times_out = false;

  /// Of an `await` whose event is known at load.
  std::optional<std::uint32_t> event = {};
  /// Of a call of a node's function: the class that declares it.
  ClassId receiver = 0;
};

}  // namespace phame

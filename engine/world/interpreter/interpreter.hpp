#pragma once

#include <span>
#include <string>
#include <vector>

#include "compile/program/program.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct World;

/// Runs bytecode. A `RunError` that passes through it gets its place and its chain of calls.
class Interpreter {
 public:
  explicit Interpreter(World& world) : world_(world) {}

  /// Runs a coroutine until it, and any branch that it starts, waits or ends. Only the scheduler calls it.
  void resume(CoroutineId id) { run<false>(id); }
  /// Runs the condition at `pc` in a waiting coroutine's frame.
  bool test(CoroutineId id, std::uint32_t pc);
  /// Runs the defer at `pc` for a coroutine that is being unwound.
  void run_defer(CoroutineId id, std::uint32_t pc);
  /// Runs a function of `self` that does not wait. The result is good until the next call.
  std::span<const Slot> call(FunctionId function, NodeId self);

 private:
  /// While nodes are getting their initial values, each read checks that its value is there.
  template <bool Initialising>
  bool run(CoroutineId id);
  bool run_nested(CoroutineId id);

  World& world_;
  std::vector<Slot> result_;
  /// What `append` builds: a long text that it began with, if any, and the rest.
  Slot stem_;
  std::string text_;
  std::uint32_t nesting_ = 0;
};

}  // namespace phame

#pragma once

#include <bit>
#include <cstdint>

#include "base/slot.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

using CoroutineId = std::uint32_t;
/// Counts up with every wait that begins. It orders the waits, and tells a wait from the coroutine's later ones.
using Ticket = std::uint64_t;

/// A coroutine, or a branch of one: plain data, a cache line long.
struct alignas(64) Coroutine {
  enum class State : std::uint8_t {
    free,
    /// Running, or in the run queue.
    ready,
    /// Starting its branches.
    forking,
    joining,
    sleeping,
    ticking,
    tweening,
    testing,
    listening,
    /// Cancelled, with its defers still to run.
    halted,
    unwinding,
    done,
  };

  std::uint32_t pc = 0;
  std::uint32_t frame = 0;
  /// 0 while it waits for nothing.
  Ticket ticket = 0;
  /// When its wait, tween or timeout ends, or ended. The next counts from there if that was in this tick.
  double exact_end = 0;
  std::uint32_t ended_in_tick = UINT32_MAX;
  NodeId owner = 0;
  /// Among its owner's coroutines or, for a branch, its parent's branches.
  CoroutineId next = 0;
  CoroutineId previous = 0;
  CoroutineId parent = 0;
  CoroutineId first_branch = 0;
  std::uint32_t first_defer = 0;
  /// What it waits on: its tween's first driver, its `until` queue or its event waiter.
  std::uint32_t waits_on = 0;
  std::uint16_t call_depth = 0;
  State state = State::free;
  ClockKind clock = ClockKind::game;
  /// It is on the list of those to unwind. If it is running, it goes on until it waits.
  bool cancelled = false;
  /// A `task` may refer to it, so only a sweep frees it.
  bool named = false;
};

/// Register 0 of a frame. Both are 0 in a coroutine's first.
struct WayBack {
  std::uint32_t frame;
  std::uint32_t pc;

  static WayBack of(Slot header) { return {header.index(), static_cast<std::uint32_t>(header.bits() >> 32U)}; }
  [[nodiscard]] Slot slot() const { return {std::bit_cast<double>(std::uint64_t{pc} << 32U | frame)}; }
};

/// A wait as the scheduler lists it. It is stale once the coroutine holds another ticket.
struct Waiting {
  Ticket ticket;
  CoroutineId coroutine;
};

}  // namespace phame

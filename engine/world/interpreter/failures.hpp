#pragma once

#include <cstddef>
#include <vector>

#include "world/run_error.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct Program;
struct World;

[[noreturn]] void fail_none();
[[noreturn]] void fail_index(double index, std::size_t length);
[[noreturn]] void fail_key(std::string_view key);

/// The node in a slot, which may not be `none`.
inline NodeId existing_node(Slot slot) {
  if (slot.index() == 0) [[unlikely]]
    fail_none();
  return slot.index();
}

/// A whole number from 0 that is below `length`.
inline std::size_t checked_index(double index, std::size_t length) {
  if (!(index >= 0 && index < static_cast<double>(static_cast<std::int64_t>(length)))) [[unlikely]]
    fail_index(index, length);
  const auto whole = static_cast<std::int64_t>(index);
  if (static_cast<double>(whole) != index) [[unlikely]]
    fail_index(index, length);
  return static_cast<std::size_t>(whole);
}

/// Gives the error its place, if it has none, and adds the calls through which the coroutine came to where it is.
void add_trace(RunError& error, const World& world, CoroutineId id);
/// For a machine that has less memory than the limits allow together.
[[noreturn]] void fail_memory(const World& world, CoroutineId id);

/// Where a branch stood when time ran out: at a wait, or at a call on the way to the wait before it in the list.
struct CutOff {
  std::uint32_t pc;
  bool is_call;
};
/// Adds the places of a coroutine's branches, and of theirs, as far as a message has room.
void list_cut_off(const World& world, CoroutineId id, std::vector<CutOff>& places);
void add_cut_off(RunError& error, const Program& program, const std::vector<CutOff>& places);

}  // namespace phame

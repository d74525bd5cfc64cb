#include "world/interpreter/failures.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr std::size_t most_notes = 16;

}  // namespace

void fail_none() {
  throw RunError(ErrorKind::member_of_none, "this is none, so it cannot be used here",
                 "test it first, as in 'if: target' or '… if target'");
}

void fail_index(double index, std::size_t length) {
  if (index != std::floor(index)) {
    throw RunError(ErrorKind::index_out_of_range, fmt::format("index {} is not a whole number", number_text(index)),
                   "round it, as with floor(…) or //");
  }
  throw RunError(ErrorKind::index_out_of_range,
                 fmt::format("index {} is out of range: the length is {}", number_text(index), length));
}

void fail_key(std::string_view key) {
  throw RunError(ErrorKind::missing_map_key, fmt::format("the map has no key '{}'", key),
                 "test it with 'in', or use get(key, default)");
}

void add_trace(RunError& error, const World& world, CoroutineId id) {
  Diagnostic& diagnostic = error.diagnostic;
  const Coroutine& coroutine = world.coroutines[id];
  const Program& program = world.program;
  // A saved pc is that of the next instruction.
  for (WayBack at{coroutine.frame, coroutine.pc}; at.frame != 0; at = WayBack::of(*world.arena.at(at.frame))) {
    const Program::Origin& origin = program.origins[at.pc - 1];
    const std::string& name = program.functions[origin.function].name;
    if (diagnostic.at.file == 0) {
      diagnostic.at = origin.at;
      diagnostic.message += fmt::format(" (in {}, on tick {})", name, world.clocks.tick);
    } else if (diagnostic.notes.size() < most_notes) {
      diagnostic.notes.push_back({origin.at, "called from " + name});
    }
  }
}

void fail_memory(const World& world, CoroutineId id) {
  RunError error(ErrorKind::run_limit, "there is not enough memory");
  add_trace(error, world, id);
  throw std::move(error);
}

void list_cut_off(const World& world, CoroutineId id, std::vector<CutOff>& places) {
  const Coroutine& parent = world.coroutines[id];
  for (CoroutineId next = parent.first_branch; next != 0 && places.size() < most_notes;) {
    const Coroutine& branch = world.coroutines[next];
    // One with branches waits for nothing but them.
    list_cut_off(world, next, places);
    if (branch.first_branch == 0) places.push_back({branch.pc, false});
    for (WayBack at{branch.frame, branch.pc}; at.frame != parent.frame && places.size() < most_notes;) {
      at = WayBack::of(*world.arena.at(at.frame));
      places.push_back({at.pc, true});
    }
    next = branch.next;
  }
}

void add_cut_off(RunError& error, const Program& program, const std::vector<CutOff>& places) {
  for (const CutOff& place : places) {
    const Program::Origin& origin = program.origins[place.pc - 1];
    error.diagnostic.notes.push_back({origin.at, place.is_call
                                                     ? "called from " + program.functions[origin.function].name
                                                     : "time ran out while 'do' was waiting here"});
  }
}

}  // namespace phame

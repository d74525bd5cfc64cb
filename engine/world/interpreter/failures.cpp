#include "world/interpreter/failures.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {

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
  constexpr std::size_t most_notes = 16;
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

}  // namespace phame

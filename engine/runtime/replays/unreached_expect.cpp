#include "runtime/replays/unreached_expect.hpp"

#include <algorithm>
#include <set>

#include "compile/program/disassembly.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool fails_expect(const Instruction& in) { return in.op == Op::builtin && builtin_of(in) == Builtin::fail_expect; }
bool ends(const Instruction& in) { return in.op == Op::finish || in.op == Op::end_branch; }

bool falls_through(const Instruction& in) {
  return in.op != Op::jump && in.op != Op::loop && in.op != Op::answer && in.op != Op::end_defer && !ends(in) &&
         !fails_expect(in);
}

/// Where a coroutine will go on in the script itself, outside the functions that it has called.
std::uint32_t outermost_pc(const World& world, const Coroutine& coroutine) {
  std::uint32_t pc = coroutine.pc;
  for (WayBack at{coroutine.frame, pc}; at.frame != 0; at = WayBack::of(*world.arena.at(at.frame))) pc = at.pc;
  return pc;
}

/// The instructions that can run after the one at `start`.
std::set<std::uint32_t> following(const Program& program, std::uint32_t start) {
  std::set<std::uint32_t> found;
  std::vector<std::uint32_t> pending{start};
  const auto reach = [&](std::uint32_t pc) {
    if (found.insert(pc).second) pending.push_back(pc);
  };
  while (!pending.empty()) {
    const std::uint32_t pc = pending.back();
    const Instruction& in = program.code[pc];
    pending.pop_back();
    if (falls_through(in)) reach(pc + 1);
    if (operand_pattern(in.op).ends_with('J')) reach(pc + in.y);
  }
  return found;
}

}  // namespace

std::optional<SourceLocation> unreached_expect(const World& world, CoroutineId script) {
  const Coroutine& coroutine = world.coroutines[script];
  for (CoroutineId branch = coroutine.first_branch; branch != 0; branch = world.coroutines[branch].next) {
    if (const auto found = unreached_expect(world, branch)) return found;
  }
  const Program& program = world.program;
  const std::uint32_t start = outermost_pc(world, coroutine);
  const std::set<std::uint32_t> ahead = following(program, start);
  const bool can_end = std::ranges::any_of(ahead, [&](std::uint32_t pc) { return ends(program.code[pc]); });
  if (ahead.contains(start) && !can_end) return std::nullopt;
  const auto found = std::ranges::find_if(ahead, [&](std::uint32_t pc) { return fails_expect(program.code[pc]); });
  return found != ahead.end() ? std::optional(program.origins[*found].at) : std::nullopt;
}

}  // namespace phame

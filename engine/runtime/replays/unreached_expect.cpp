#include "runtime/replays/unreached_expect.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "compile/program/disassembly.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool fails_expect(const Instruction& in) { return in.op == Op::builtin && builtin_of(in) == Builtin::fail_expect; }
bool ends(const Instruction& in) { return in.op == Op::finish || in.op == Op::end_branch || in.op == Op::return_value; }

bool falls_through(const Instruction& in) {
  return in.op != Op::jump && in.op != Op::loop && in.op != Op::answer && in.op != Op::end_defer && !ends(in) &&
         !fails_expect(in);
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

bool is_replays(const Function& function) { return function.written_in == 0; }

/// The first among some instructions, or in the replay's own functions that they call.
std::optional<SourceLocation> first_expect(const Program& program, const std::set<std::uint32_t>& code) {
  std::set<FunctionId> called;
  std::vector<std::uint32_t> pending(code.rbegin(), code.rend());
  while (!pending.empty()) {
    const std::uint32_t pc = pending.back();
    const Instruction& in = program.code[pc];
    pending.pop_back();
    if (fails_expect(in)) return program.origins[pc].at;
    if (in.op != Op::call || !is_replays(program.functions[in.x]) || !called.insert(in.x).second) continue;
    for (std::uint32_t at = program.functions[in.x].end; at-- > program.functions[in.x].entry;) pending.push_back(at);
  }
  return std::nullopt;
}

}  // namespace

std::optional<SourceLocation> unreached_expect(const World& world, CoroutineId script) {
  const Coroutine& coroutine = world.coroutines[script];
  for (CoroutineId branch = coroutine.first_branch; branch != 0; branch = world.coroutines[branch].next) {
    if (const auto found = unreached_expect(world, branch)) return found;
  }
  const Program& program = world.program;
  for (WayBack at{coroutine.frame, coroutine.pc}; at.frame != 0; at = WayBack::of(*world.arena.at(at.frame))) {
    if (is_replays(program.function_at(at.pc))) {
      std::set<std::uint32_t> ahead = following(program, at.pc);
      const bool can_end = std::ranges::any_of(ahead, [&](std::uint32_t pc) { return ends(program.code[pc]); });
      if (!ahead.insert(at.pc).second && !can_end) return std::nullopt;
      if (const auto found = first_expect(program, ahead)) return found;
    }
    // A branch ends in the frame that it shares with its parent.
    if (at.frame == world.coroutines[coroutine.parent].frame) break;
  }
  return std::nullopt;
}

}  // namespace phame

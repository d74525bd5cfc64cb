#include "compile/declare/effects.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/declare/unit.hpp"

namespace phame {
namespace {

/// For each new function, the new ones that a call in it, or to it, may run. They count from 1, and 0 stands for all
/// that were linked before, which call none of these.
using CallGraph = std::vector<std::vector<FunctionId>>;

/// `last_old` is the id before the first new one's.
FunctionId place_in_graph(FunctionId id, FunctionId last_old) { return id - std::min(id, last_old); }

/// False if the caller had them all.
bool take_effects(CodeFacts& caller, const CodeFacts& callee) {
  const int added = callee.effects & ~caller.effects;
  if (added == 0) return false;
  caller.effects |= added;
  for (const CodeFacts::Cause& cause : callee.causes) {
    if ((cause.effect & added) != 0) caller.causes.push_back(cause);
  }
  return true;
}

CallGraph call_graph(const Unit& unit, FunctionId last_old) {
  CallGraph graph(unit.facts.size() - last_old);
  for (FunctionId place = 1; place < graph.size(); ++place) {
    const CodeFacts& facts = unit.facts[last_old + place];
    for (const FunctionId id : facts.overriders) graph[place].push_back(place_in_graph(id, last_old));
    for (const CodeFacts::Call& call : facts.calls) graph[place].push_back(place_in_graph(call.callee, last_old));
  }
  return graph;
}

CallGraph reversed(const CallGraph& graph) {
  CallGraph callers(graph.size());
  for (FunctionId id = 0; id < graph.size(); ++id) {
    for (const FunctionId callee : graph[id]) callers[callee].push_back(id);
  }
  return callers;
}

void spread_effects(Unit& unit, const CallGraph& callers, FunctionId last_old) {
  std::vector<FunctionId> pending;
  for (FunctionId place = 1; place < callers.size(); ++place) {
    pending.push_back(place);
    CodeFacts& facts = unit.facts[last_old + place];
    for (const CodeFacts::Call& call : facts.calls) {
      if (call.callee <= last_old) take_effects(facts, unit.facts[call.callee]);
    }
  }
  while (!pending.empty()) {
    const FunctionId callee = pending.back();
    pending.pop_back();
    for (const FunctionId caller : callers[callee]) {
      if (take_effects(unit.facts[last_old + caller], unit.facts[last_old + callee])) pending.push_back(caller);
    }
  }
}

/// Numbers the functions so that two have the same number when each can reach the other (Kosaraju).
std::vector<FunctionId> circles(const CallGraph& graph, const CallGraph& callers) {
  std::vector<FunctionId> finished;
  std::vector<bool> seen(graph.size());
  std::vector<std::pair<FunctionId, std::size_t>> path;
  for (FunctionId start = 1; start < graph.size(); ++start) {
    if (!seen[start]) path.emplace_back(start, 0);
    while (!path.empty()) {
      const FunctionId id = path.back().first;
      const std::size_t edge = path.back().second++;
      seen[id] = true;
      if (edge == graph[id].size()) {
        finished.push_back(id);
        path.pop_back();
      } else if (!seen[graph[id][edge]]) {
        path.emplace_back(graph[id][edge], 0);
      }
    }
  }
  std::vector<FunctionId> circle(graph.size());
  std::ranges::reverse(finished);
  for (const FunctionId start : finished) {
    for (std::vector<FunctionId> pending{start}; !pending.empty();) {
      const FunctionId id = pending.back();
      pending.pop_back();
      if (circle[id] != 0) continue;
      circle[id] = start;
      pending.insert(pending.end(), callers[id].begin(), callers[id].end());
    }
  }
  return circle;
}

void check_call(Unit& unit, const CodeFacts::Call& call, bool recursive) {
  const CodeFacts& callee = unit.facts[call.callee];
  const std::string& name = unit.program.functions[call.callee].name;
  for (const CodeFacts::Cause& cause : callee.causes) {
    if ((cause.effect & call.rules.allowed) != 0) continue;
    report_effect(unit, cause.effect, name, call.at, call.rules, &cause);
    return;
  }
  if ((callee.effects & effect::waits) == 0) return;
  if (recursive) {
    unit.report(ErrorKind::waiting_recursion, call.at, fmt::format("{} waits, so it cannot call itself", name),
                "use a loop, or start the next call with go");
  } else if (!call.whole) {
    unit.report(
        ErrorKind::cannot_wait, call.at,
        fmt::format("{} waits, so it is called only as a whole statement or the whole right side of let or =", name),
        fmt::format("write 'let result = {}' as a step before this one", name));
  }
}

}  // namespace

void report_effect(Unit& unit, std::uint8_t effect, std::string_view what, SourceLocation at, const Rules& rules,
                   const CodeFacts::Cause* cause) {
  Diagnostic error{ErrorKind::side_effect, at,
                   fmt::format("{} may have no side effects, but {} has", rules.place, what)};
  if (effect == effect::waits) {
    error = {ErrorKind::cannot_wait, at, fmt::format("{} may not wait, but {} does", rules.place, what)};
  } else if (effect == effect::draws) {
    error = {ErrorKind::misplaced_step, at, fmt::format("{} draws, which only the draw steps of a canvas may", what)};
  }
  if (cause != nullptr) error.notes.push_back({cause->at, fmt::format("because of {} here", cause->what)});
  unit.diagnostics.report(std::move(error));
}

void check_effects(Unit& unit, FunctionId first) {
  const FunctionId last_old = first - 1;
  const CallGraph graph = call_graph(unit, last_old);
  const CallGraph callers = reversed(graph);
  spread_effects(unit, callers, last_old);
  const std::vector<FunctionId> circle = circles(graph, callers);
  for (FunctionId id = first; id < unit.facts.size(); ++id) {
    const CodeFacts& facts = unit.facts[id];
    for (const CodeFacts::Call& call : facts.calls)
      check_call(unit, call, circle[place_in_graph(call.callee, last_old)] == circle[id - last_old]);
    if ((facts.effects & (effect::edits | effect::waits)) != 0) continue;
    for (const std::uint32_t pc : facts.parameter_shares) unit.program.code[pc].c = 0;
  }
}

}  // namespace phame

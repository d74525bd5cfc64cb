#include "compile/code/body.hpp"

#include <ranges>

#include "compile/program/code_weight.hpp"

namespace phame {

Body::Body(Unit& owner, const Scope& where, Kind ending, const Rules& allowed)
    : unit(owner), scope(where), kind(ending), rules(allowed) {
  if (has_self() || kind != Kind::function) code.allocate(1);
  open(Enclosure::Kind::block);
}

Body Body::sibling(Kind ending, const Rules& allowed) const {
  Body other(unit, scope, ending, allowed);
  other.code.here = code.here;
  other.code.release(0);
  other.code.allocate(code.top());
  other.enclosures.back().floor = other.code.top();
  other.locals = locals;
  unit.cost.add(CheckingCost::member, code.here);
  for (Local& local : other.locals) {
    unit.cost.add(2 * (CheckingCost::member + local.name.size() + local.key.size()), code.here);
    local.begin = 0;
  }
  return other;
}

void Body::open(Enclosure::Kind what, Label on_break, Label on_continue) {
  enclosures.push_back({what, locals.size(), 0, code.top(), on_break, on_continue, holding});
  opened_at_.push_back(code.top());
}

void Body::close() {
  while (locals.size() > enclosures.back().first_local) {
    const Local& local = locals.back();
    ended_locals_.push_back({{local.name, local.type, local.reg}, local.begin, code.size()});
    locals.pop_back();
  }
  holding = enclosures.back().holding;
  code.release(opened_at_.back());
  opened_at_.pop_back();
  enclosures.pop_back();
}

void Body::declare(Local local) {
  Enclosure& block = enclosures.back();
  block.floor = std::max(block.floor, static_cast<Reg>(local.reg + unit.width(local.type)));
  local.begin = code.size();
  hold(local.held());
  locals.push_back(std::move(local));
}

void Body::hold(Holding held) {
  held.previous = holding;
  holding = static_cast<std::uint32_t>(unit.program.holdings.size());
  unit.program.holdings.push_back(std::move(held));
}

Stop& Body::emit_stop(Instruction instruction) { return note_stop(code.emit(instruction)); }

Stop& Body::note_stop(std::uint32_t at) { return stops_.emplace_back(Stop{path, at, code.size(), holding, branch}); }

const Local* Body::find_local(std::string_view wanted) const {
  unit.cost.add(locals.size() / 4, code.here);
  for (const Local& local : locals | std::views::reverse) {
    if (local.name == wanted) return &local;
  }
  return nullptr;
}

void Body::has_effect(std::uint8_t effects, std::string_view what, SourceLocation at) {
  for (const std::uint8_t one :
       {effect::waits, effect::changes, effect::simulates, effect::prints, effect::draws, effect::edits}) {
    if ((effects & one) == 0) continue;
    if ((rules.allowed & one) == 0) {
      report_effect(unit, one, what, at, rules);
      return;
    }
    if ((facts.effects & one) == 0) facts.causes.push_back({one, at, std::string(what)});
    facts.effects |= one;
  }
}

void Body::calls(FunctionId callee, SourceLocation at, bool whole) {
  facts.calls.push_back({callee, at, rules, whole});
}

void Body::emit_for(const ValueSymbol* var, Instruction instruction) {
  const std::uint32_t pc = code.emit(instruction);
  if (var != nullptr) patches_.push_back({pc, var});
}

void Body::emit_return(Reg first, std::uint32_t width) {
  code.emit({Op::return_value, first, 0, static_cast<Reg>(width)});
  code.end_flow();
}

void Body::finish(FunctionId id) {
  while (!enclosures.empty()) close();
  if (code.overflowed()) attempt([this] { unit.fail_limit(limits::registers, code.here, "split it into functions"); });

  Program& program = unit.program;
  const auto entry = static_cast<std::uint32_t>(program.code.size());
  for (Instruction instruction : code.finish()) {
    if (instruction.op == Op::return_value) instruction.x = code.frame_size();
    program.code.push_back(instruction);
  }
  for (const SourceLocation at : code.locations()) program.origins.push_back({at, id});
  for (const Unit::Patch& patch : patches_) unit.patches.push_back({entry + patch.pc, patch.var});
  for (UntilSite site : until_sites) {
    site.begin += entry;
    site.end += entry;
    program.code[site.begin - 1].x = static_cast<std::uint32_t>(program.until_sites.size());
    program.until_sites.push_back(site);
  }

  Function& function = program.functions[id];
  function.entry = entry;
  function.end = entry + code.size();
  function.frame_size = code.frame_size();
  function.weight = weight_of(std::span(program.code).subspan(entry));
  function.written_in = scope.outlives_scenes ? 0 : scope.self->id;
  function.self = has_self() ? scope.self->type : Type::nothing;
  function.is_coroutine = kind == Kind::coroutine;
  function.stops = std::move(stops_);
  function.locals = std::move(ended_locals_);
  for (Function::Local& local : function.locals) {
    local.begin += entry;
    local.end += entry;
  }
  for (std::uint32_t& pc : facts.parameter_shares) pc += entry;
  facts.overriders = std::move(unit.facts[id].overriders);
  unit.facts[id] = std::move(facts);
}

}  // namespace phame

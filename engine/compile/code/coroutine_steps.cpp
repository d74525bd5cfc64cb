#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

/// Emits a branch. It shares its parent's frame, so its registers are its own. `end` emits its last instructions.
/// Returns where it starts.
template <typename End>
std::uint32_t compile_branch(Body& body, const Step& step, const DocNode& steps, End end) {
  const Label parent = body.code.label();
  body.code.here = step.verb.at;
  const std::uint32_t start = body.code.size();
  body.code.emit({Op::branch}, parent);
  body.code.apart([&] {
    const Temporarily<std::optional<std::uint32_t>> within(body.branch, start);
    body.open(Enclosure::Kind::branch);
    body.holding = 0;
    compile_block(body, steps);
    body.close();
  });
  body.code.here = step.verb.at;
  end();
  body.code.end_flow();
  body.code.bind(parent);
  return start;
}

Stop& emit_join(Body& body, std::vector<std::uint32_t> branches, std::vector<std::uint32_t> lasting) {
  Stop& stop = body.emit_stop({Op::join});
  stop.branches = std::move(branches);
  stop.lasting_branches = std::move(lasting);
  return stop;
}

}  // namespace

void verb::race(Body& body, const Step& step) {
  body.has_effect(effect::waits, "race", step.verb.at);
  const auto branches = items_of(body.unit, &step.value, "a list of branches");
  if (step.value.is(DocNode::Kind::sequence) && branches.empty()) {
    body.unit.fail(ErrorKind::bad_step, step.value.at, "a race needs at least one branch");
  }
  if (branches.empty()) throw Abandoned{};
  const Value winner = temporary(body, step.option("as") != nullptr ? Type::number : Type::nothing);
  const Label end = body.code.label();
  std::vector<std::uint32_t> starts(branches.size());
  for (std::size_t i = 0; i < branches.size(); ++i) {
    starts[i] = compile_branch(body, step, *branches[i], [&] {
      body.code.emit({Op::leave_branch});
      if (winner.type == Type::number) copy_to(body, winner.reg, number_value(static_cast<double>(i)));
      body.code.emit({Op::jump}, end);
    });
  }
  emit_join(body, starts, starts);
  body.code.end_flow();
  body.code.bind(end);
  declare_option(body, step.option("as"), winner);
}

void verb::all(Body& body, const Step& step) {
  body.has_effect(effect::waits, "all", step.verb.at);
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> endless;
  for (const DocNode* branch : items_of(body.unit, &step.value, "a list of branches")) {
    bool ends = false;
    starts.push_back(compile_branch(body, step, *branch, [&] {
      ends = body.code.reachable();
      body.code.emit({Op::end_branch});
    }));
    if (!ends) endless.push_back(starts.back());
  }
  emit_join(body, starts, endless);
  if (!endless.empty()) body.code.end_flow();
}

void verb::timeout(Body& body, const Step& step) {
  body.has_effect(effect::waits, "timeout", step.verb.at);
  const Reg mark = body.code.top();
  const Reg seconds = in_registers(body, read_value(body, step.value, Type::number));
  body.code.here = step.verb.at;
  body.code.emit({Op::begin_timeout, seconds});
  body.code.release(mark);
  const Label end = body.code.label();
  const std::uint32_t start = compile_branch(body, step, *step.option("do"), [&] {
    body.code.emit({Op::leave_branch});
    body.code.emit({Op::jump}, end);
  });
  emit_join(body, {start}, {start}).times_out = true;
  body.code.emit({Op::cancel_branches});
  body.code.release(mark);
  if (const DocNode* otherwise = step.option("else")) compile_block(body, *otherwise);
  body.code.bind(end);
}

void verb::go(Body& body, const Step& step) {
  Unit& unit = body.unit;
  // A replay's own coroutines are no part of the game.
  const bool is_outside = body.scope.outlives_scenes && step.option("owner") == nullptr;
  body.has_effect(is_outside ? effect::simulates : effect::changes, "go", step.verb.at);
  const Reg copied = body.code.top();
  const FunctionId id = unit.add_function("a go in " + body.name);
  Body started = body.sibling(Body::Kind::coroutine, rules::script);
  started.name = body.name;
  started.path = body.path + "/go";
  for (const Local& local : started.locals) started.hold(local.held());
  // Its own block, so that it may declare a name that its starter has.
  started.open(Enclosure::Kind::block);
  compile_whole(started, step.value);
  started.finish(id);

  const Value task = temporary(body, step.option("as") != nullptr ? Type::task : Type::nothing);
  const DocNode* owner = step.option("owner");
  const Reg node = owner != nullptr ? in_registers(body, read_value(body, *owner, Type::node)) : 0;
  body.code.here = step.verb.at;
  body.code.emit({Op::go, task.type == Type::task ? task.reg : Reg{0}, node, copied, id});
  declare_option(body, step.option("as"), task);
}

void defer_code(Body& body, const std::function<void()>& compile) {
  const Label past = body.code.label();
  const Reg way_back = body.code.allocate(1);
  const std::uint32_t start = body.code.size();
  body.code.emit({Op::defer, way_back}, past);
  body.code.apart([&] {
    const auto allowed = static_cast<std::uint8_t>(body.rules.allowed & ~effect::waits);
    const Temporarily no_waits(body.rules, allowed == body.rules.allowed ? body.rules : Rules{allowed, "a defer"});
    body.open(Enclosure::Kind::defer);
    compile();
    body.close();
  });
  body.code.emit({Op::end_defer, way_back});
  body.code.end_flow();
  body.code.bind(past);
  body.enclosures.back().floor = body.code.top();
  ++body.enclosures.back().defers;
  body.hold({{{}, Type::nothing}, start});
}

void verb::defer(Body& body, const Step& step) {
  defer_code(body, [&] { compile_block(body, step.value); });
}

}  // namespace phame

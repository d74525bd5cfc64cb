#include "world/interpreter/interpreter.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "compile/program/fused_code.hpp"
#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/interpreter/numeric_steps.hpp"
#include "world/nodes/properties.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using namespace numeric_step;
using State = Coroutine::State;

/// Forwards, and quicker than a call of memmove for the one or two slots that most values have.
inline void copy_slots(const Slot* from, std::uint32_t count, Slot* to) {
  for (std::uint32_t i = 0; i < count; ++i) {
    to[i] = from[i];
    asm("");
  }
}

Slot* item_part(Heap& heap, const Instruction& in, const Slot* r) {
  std::vector<Slot>& items = heap.list(r[in.b]).items;
  const auto stride = static_cast<std::uint32_t>(in.y);
  const std::size_t index = checked_index(r[in.c].number, static_cast<std::uint32_t>(items.size()) / stride);
  return items.data() + index * stride + Part::unpack(in.x).offset;
}

const Slot* entry_part(World& world, const Instruction& in, const Slot* r) {
  const std::string_view key = world.heap.text(r[in.c]);
  world.spent.add_work(key);
  const Slot* value = world.heap.find(r[in.b], key, in.y);
  if (value == nullptr) fail_key(key);
  return value + Part::unpack(in.x).offset;
}

void set_entry(World& world, const Instruction& in, const Slot* r) {
  const Part part = Part::unpack(in.x);
  // Only a whole value may add its key.
  if (part.width != static_cast<std::uint32_t>(in.y)) entry_part(world, in, r);
  world.spent.add_work(world.heap.text(r[in.c]));
  copy_slots(r + in.a, part.width, world.heap.find_or_add(r[in.b], r[in.c], in.y) + part.offset);
}

CoroutineId go(World& world, const Instruction& in, CoroutineId starter) {
  Coroutines& coroutines = world.coroutines;
  const std::uint32_t frame = coroutines[starter].frame;
  const NodeId owner = in.b != 0 ? existing_node(*world.arena.at(frame + in.b)) : coroutines[starter].owner;
  const CoroutineId id = coroutines.make(in.x, owner);
  coroutines[id].named = in.a != 0;
  Slot* locals = world.arena.at(coroutines[id].frame + 1);
  copy_slots(world.arena.at(frame + 1), in.c - 1, locals);
  world.heap.share(locals, in.c - 1);
  if (world.nodes.on_stage(owner)) {
    world.scheduler.enqueue(id);
  } else {
    coroutines.finish(id);
  }
  return id;
}

}  // namespace

// These are macros since g++ puts whatever a lambda captures in memory, which `in` and `r` must stay out of.
#define PHAME_ME w.coroutines[id]
#define PHAME_PC_AFTER(distance) static_cast<std::uint32_t>(in + (distance) - PHAME_CODE)
#define PHAME_CODE (Initialising ? w.program.code : w.program.fused_code).data()
// Whatever may run other code or sweep needs SAVE before it, and whatever may move the arena RELOAD after it.
#define PHAME_SAVE PHAME_ME.pc = PHAME_PC_AFTER(1)
#define PHAME_RELOAD r = w.arena.at(PHAME_ME.frame)
#define PHAME_SWEEP_IF_DUE                 \
  if (w.heap.wants_sweep()) [[unlikely]] { \
    PHAME_SAVE;                            \
    w.collector.collect_values();          \
  }
#define PHAME_NEED(node, bank)              \
  if constexpr (Initialising) {             \
    PHAME_SAVE;                             \
    w.construction.need(node, bank, in->x); \
    PHAME_RELOAD;                           \
  }

// Each instruction jumps straight to the next one's code, which predicts far better than one shared switch.
#define PHAME_DISPATCH goto* handlers[static_cast<std::size_t>(in->op)]
#define PHAME_NEXT \
  ++in;            \
  PHAME_DISPATCH
#define PHAME_JUMP_IF(condition) \
  if (condition) {               \
    in += in->y;                 \
    PHAME_DISPATCH;              \
  }                              \
  PHAME_NEXT

template <bool Initialising>
bool Interpreter::run(CoroutineId id) {
  // clang-format off
#define PHAME_BINARY(name, result) &&op_##name, &&op_##name##_k, &&op_k_##name,
#define PHAME_COMPARISON(name, test) &&op_if_##name, &&op_unless_##name, &&op_if_##name##_k, &&op_unless_##name##_k,
#define PHAME_ONE(name, ...) &&op_##name,
#define PHAME_PAIR(first, second, operand) &&op_##first##_then_##second,
#define PHAME_PAIRS(first) PHAME_FUSED_SECONDS(PHAME_PAIR, first)
  static void* const labels[] = {
    PHAME_BINARY_OPERATIONS(PHAME_BINARY)
    PHAME_UNARY_OPERATIONS(PHAME_ONE)
    PHAME_COMPARISONS(PHAME_COMPARISON)
    PHAME_PLAIN_OPS(PHAME_ONE)
    PHAME_FUSED_FIRSTS(PHAME_PAIRS)
  };
#undef PHAME_BINARY
#undef PHAME_COMPARISON
#undef PHAME_PAIR
  // clang-format on
  void* const* handlers = labels;
  // Keeps it in a register, where the compiler would look its address up for each instruction.
  asm("" : "+r"(handlers));

  World& w = world_;
  const Slot* const constants = w.program.constants.data();
  const Instruction* in = nullptr;
  Slot* r = nullptr;

  try {
    const Function* callee = nullptr;
  enter:
    in = PHAME_CODE + PHAME_ME.pc;
    PHAME_RELOAD;
    PHAME_DISPATCH;

    // clang-format off
#define PHAME_WITH(first, second) const double a = first; [[maybe_unused]] const double b = second
#define PHAME_BINARY(name, result) \
  op_##name: finish<Op::name>(r[in->b].number, w, *in, r, constants); PHAME_NEXT; \
  op_##name##_k: finish<Op::name##_k>(r[in->b].number, w, *in, r, constants); PHAME_NEXT; \
  op_k_##name: { PHAME_WITH(constants[in->x].number, r[in->b].number); r[in->a].number = result; PHAME_NEXT; }
#define PHAME_UNARY(name, result) \
  op_##name: { PHAME_WITH(r[in->b].number, 0); r[in->a].number = result; PHAME_NEXT; }
#define PHAME_COMPARISON(name, test) \
  op_if_##name: { PHAME_WITH(r[in->a].number, r[in->b].number); PHAME_JUMP_IF(test); } \
  op_unless_##name: { PHAME_WITH(r[in->a].number, r[in->b].number); PHAME_JUMP_IF(!test); } \
  op_if_##name##_k: PHAME_JUMP_IF(jumps<Op::if_##name##_k>(r[in->a].number, constants[in->x].number)); \
  op_unless_##name##_k: PHAME_JUMP_IF(jumps<Op::unless_##name##_k>(r[in->a].number, constants[in->x].number));
    PHAME_BINARY_OPERATIONS(PHAME_BINARY)
    PHAME_UNARY_OPERATIONS(PHAME_UNARY)
    PHAME_COMPARISONS(PHAME_COMPARISON)

  // Initial values are worked out by the code as it was before fusing.
#define PHAME_PAIR(first, second, operand) \
  op_##first##_then_##second: if constexpr (!Initialising) { \
    const double value = r[in->a].number = result_of<Op::first>(w, *in, r, constants); \
    ++in; \
    if constexpr (Op::second >= Op::if_less && Op::second < Op::move) { \
      PHAME_JUMP_IF(jumps<Op::second>(value, constants[in->x].number)); \
    } else { \
      finish<Op::second>(value, w, *in, r, constants); \
      PHAME_NEXT; \
    } \
  }
    PHAME_FUSED_FIRSTS(PHAME_PAIRS)

  op_move: r[in->a] = r[in->b]; PHAME_NEXT;
  op_move_many: copy_slots(r + in->b, in->c, r + in->a); PHAME_NEXT;
  op_load: r[in->a] = constants[in->x]; PHAME_NEXT;
  op_count_up: if (!(++r[in->a].number < r[in->b].number)) { PHAME_NEXT; }
  op_loop: check_limit(w.spent.loop_passes += in->x, limits::loop_passes);
  op_jump: in += in->y; PHAME_DISPATCH;
  op_if_true: PHAME_JUMP_IF(r[in->a].flag());
  op_unless_true: PHAME_JUMP_IF(!r[in->a].flag());
  op_if_same: PHAME_JUMP_IF(r[in->a].bits() == r[in->b].bits());
  op_unless_same: PHAME_JUMP_IF(r[in->a].bits() != r[in->b].bits());
  op_if_on_stage: PHAME_JUMP_IF(w.nodes.on_stage(r[in->a].index()));
  op_unless_on_stage: PHAME_JUMP_IF(!w.nodes.on_stage(r[in->a].index()));

  // Globals, properties and vars.
  op_get_global:
    PHAME_NEED(0, Bank::global);
    r[in->a].number = result_of<Op::get_global>(w, *in, r, constants);
    PHAME_NEXT;
  op_add_global:
    PHAME_NEED(0, Bank::global);
    r[in->a].number = w.globals[in->x].number + r[in->c].number;
    goto op_set_global;
  op_set_time_scale: check_time_scale(r[in->a].number);
  op_set_global:
    w.drivers.take_over(w.nodes, w.stage, Address::global(in->x));
    w.globals[in->x] = r[in->a];
    PHAME_NEXT;
  op_get_dt: r[in->a].number = w.dt(PHAME_ME.clock); PHAME_NEXT;
  op_get_column:
    PHAME_NEED(existing_node(r[in->b]), Bank::column);
    r[in->a].number = result_of<Op::get_column>(w, *in, r, constants);
    PHAME_NEXT;
  op_add_column:
    PHAME_NEED(existing_node(r[in->b]), Bank::column);
    finish<Op::add_column>(r[in->c].number, w, *in, r, constants);
    PHAME_NEXT;
  op_set_column: finish<Op::set_column>(r[in->a].number, w, *in, r, constants); PHAME_NEXT;
  op_get_look: {
    const NodeId node = existing_node(r[in->b]);
    PHAME_NEED(node, Bank::look);
    r[in->a] = w.nodes.look(node)[in->x];
    PHAME_NEXT;
  }
  op_set_look:
    write_slot(w, existing_node(r[in->b]), Bank::look, in->x, r[in->a]);
    if (ends_value(in)) w.platforms.catch_up();
    if (w.map_children.wants_refill()) [[unlikely]] {
      PHAME_SAVE;
      w.map_children.refill();
    }
    PHAME_RELOAD;
    PHAME_NEXT;
  op_get_derived: {
    const NodeId node = existing_node(r[in->b]);
    const DerivedProperty& property = derived_property(static_cast<NodeKind>(in->y), in->x);
    PHAME_SWEEP_IF_DUE;
    if constexpr (Initialising) {
      PHAME_SAVE;
      w.construction.need_derived(node, property);
      PHAME_RELOAD;
    }
    read_property(w, node, property, r + in->a);
    PHAME_NEXT;
  }
  op_get_var: PHAME_NEED(existing_node(r[in->b]), Bank::var);
  op_get_id: r[in->a].number = result_of<Op::get_var>(w, *in, r, constants); PHAME_NEXT;
  op_add_var:
    PHAME_NEED(existing_node(r[in->b]), Bank::var);
    r[in->a].number = result_of<Op::get_var>(w, *in, r, constants) + r[in->c].number;
  op_set_var: {
    const NodeId node = existing_node(r[in->b]);
    const std::uint32_t offset = w.nodes.vars(node) + in->x;
    w.drivers.take_over(w.nodes, node, Address::memory(offset));
    *w.arena.at(offset) = r[in->a];
    PHAME_NEXT;
  }
  op_cast:
    r[in->a] = w.program.derives(w.nodes.record(r[in->b].index()).class_id, in->x) ? r[in->b] : Slot{};
    PHAME_NEXT;

  // Lists, maps and text.
  op_new_list: PHAME_SWEEP_IF_DUE; r[in->a] = w.heap.make_list(in->x); PHAME_NEXT;
  op_new_map: PHAME_SWEEP_IF_DUE; r[in->a] = w.heap.make_map(); PHAME_NEXT;
  op_push: w.heap.append(r[in->a], r + in->b, in->c); PHAME_NEXT;
  op_length: {
    const std::uint32_t length = static_cast<std::uint32_t>(w.heap.list(r[in->b]).items.size()) / in->c;
    r[in->a].number = length;
    PHAME_NEXT;
  }
  op_get_item: {
    const std::vector<Slot>& items = w.heap.list(r[in->b]).items;
    r[in->a] = items[checked_index(r[in->c].number, items.size())];
    PHAME_NEXT;
  }
  op_set_item: {
    std::vector<Slot>& items = w.heap.list(r[in->b]).items;
    items[checked_index(r[in->c].number, items.size())] = r[in->a];
    PHAME_NEXT;
  }
  op_get_wide_item: copy_slots(item_part(w.heap, *in, r), Part::unpack(in->x).width, r + in->a); PHAME_NEXT;
  op_set_wide_item: copy_slots(r + in->a, Part::unpack(in->x).width, item_part(w.heap, *in, r)); PHAME_NEXT;
  op_get_entry: copy_slots(entry_part(w, *in, r), Part::unpack(in->x).width, r + in->a); PHAME_NEXT;
  op_set_entry: PHAME_SWEEP_IF_DUE; set_entry(w, *in, r); PHAME_NEXT;
  op_own_list:
    if (!w.heap.list(r[in->a]).shared) goto op_jump;
    PHAME_SWEEP_IF_DUE;
    r[in->a] = w.heap.copy_list(r[in->a]);
    PHAME_NEXT;
  op_own_map:
    if (!w.heap.map(r[in->a]).shared) goto op_jump;
    PHAME_SWEEP_IF_DUE;
    r[in->a] = w.heap.copy_map(r[in->a]);
    PHAME_NEXT;
  op_share: w.heap.share(r + in->a, in->c); PHAME_NEXT;
  op_append:
    if (text_.empty() && !stem_.flag() && static_cast<Type>(in->x) == Type::text && w.heap.is_worth_extending(r[in->a])) {
      stem_ = r[in->a];
    } else {
      append_value(text_, w, r + in->a, static_cast<Type>(in->x), in->y != 0 ? &w.program.formats[in->y - 1] : nullptr);
    }
    PHAME_NEXT;
  op_finish_text:
    r[in->a] = stem_.flag() ? w.heap.extend_text(std::exchange(stem_, {}), text_) : w.heap.make_text(text_);
    text_.clear();
    PHAME_SWEEP_IF_DUE;
    PHAME_NEXT;

  // Calls.
  op_builtin:
    PHAME_SAVE;
    PHAME_SWEEP_IF_DUE;
    if constexpr (Initialising) {
      w.construction.need_for(builtin_of(*in), PHAME_ME.frame + in->b, in->c);
      PHAME_RELOAD;
    }
    call_builtin(builtin_of(*in), {w, r + in->b, r + in->a, static_cast<Type>(in->y)});
    PHAME_RELOAD;
    PHAME_NEXT;
  op_call_method:
    callee = &w.program.functions[w.program.classes[w.nodes.record(existing_node(r[in->b])).class_id].methods[in->x]];
    goto call;
  op_call:
    callee = &w.program.functions[in->x];
  call: {
    Coroutine& caller = PHAME_ME;
    check_limit(w.spent.calls += callee->weight, limits::calls);
    check_limit(caller.call_depth + 1U, limits::call_depth);
    const std::uint32_t frame = w.arena.allocate(callee->frame_size);
    r = w.arena.at(frame);
    r[0] = WayBack{caller.frame, PHAME_PC_AFTER(1)}.slot();
    copy_slots(w.arena.at(caller.frame + in->b), in->c, r + 1);
    caller.frame = frame;
    ++caller.call_depth;
    in = PHAME_CODE + callee->entry;
    PHAME_DISPATCH;
  }
  op_return_value: {
    Coroutine& returning = PHAME_ME;
    const WayBack way = WayBack::of(r[0]);
    const Instruction* const next = PHAME_CODE + way.pc;
    if (way.frame == 0) {
      result_.resize(in->c);
      copy_slots(r + in->a, in->c, result_.data());
    } else if (next[-1].a != 0) {
      copy_slots(r + in->a, in->c, w.arena.at(way.frame + next[-1].a));
    }
    w.arena.release(returning.frame, in->x);
    returning.frame = way.frame;
    if (way.frame == 0) return true;
    --returning.call_depth;
    r = w.arena.at(way.frame);
    in = next;
    PHAME_DISPATCH;
  }
  op_finish:
    PHAME_ME.pc = PHAME_PC_AFTER(0);
    w.coroutines.finish(id);
    return true;
  op_answer: return in->x != 0;

  // Waits.
  op_wait: PHAME_SAVE; w.scheduler.wait_seconds(id, r[in->a].number); goto suspend;
  op_wait_tick:
    PHAME_SAVE;
    w.scheduler.wait_tick(id);
    if (PHAME_ME.parent == 0) [[likely]] return true;
    goto suspend;
  op_begin_tween: w.tweens.begin(id, r[in->a].number, r[in->b].integer()); PHAME_NEXT;
  op_tween: {
    const auto bank = static_cast<Bank>(in->y);
    w.tweens.add(bank == Bank::global ? w.stage : existing_node(r[in->b]), bank, in->x, r[in->c].number, r[in->a].number);
    PHAME_RELOAD;
    PHAME_NEXT;
  }
  op_await_tween: PHAME_SAVE; w.tweens.await(id); goto suspend;
  op_until:
    PHAME_ME.pc = PHAME_PC_AFTER(in->y);
    w.untils.add(id, in->x, w.program.until_sites[in->x].has_self ? r[self_register].index() : 0);
    goto suspend;
  op_await:
    PHAME_ME.pc = PHAME_PC_AFTER(in->y);
    w.events.add_waiter(id, r[in->b].index(), r[in->c].integer(), PHAME_PC_AFTER(0));
    goto suspend;

  // Branches, coroutines and defers.
  op_branch:
    PHAME_ME.pc = PHAME_PC_AFTER(in->y);
    id = w.coroutines.fork(id, PHAME_PC_AFTER(1));
    PHAME_NEXT;
  op_join:
    if (PHAME_ME.first_branch == 0) {
      PHAME_ME.state = State::ready;
      PHAME_NEXT;
    }
    PHAME_SAVE;
    PHAME_ME.state = State::joining;
  suspend:
    if (w.coroutines[PHAME_ME.parent].state != State::forking) return true;
    id = PHAME_ME.parent;
    goto enter;
  op_end_branch:
    id = w.coroutines.end_branch(id);
    if (PHAME_ME.state == State::forking) goto enter;
    if (PHAME_ME.first_branch != 0) return true;
    PHAME_ME.state = State::ready;
    goto enter;
  op_leave_branch: id = w.coroutines.end_branch(id);
  op_cancel_branches:
    PHAME_SAVE;
    w.coroutines.cancel_branches(id);
    PHAME_RELOAD;
    PHAME_NEXT;
  op_begin_timeout: w.scheduler.begin_timeout(id, r[in->a].number); PHAME_NEXT;
  op_go: {
    const CoroutineId started = go(w, *in, id);
    PHAME_RELOAD;
    if (in->a != 0) r[in->a] = Slot::reference(Tag::task, started);
    PHAME_NEXT;
  }
  op_defer: w.coroutines.push_defer(id, PHAME_PC_AFTER(0)); goto op_jump;
  op_run_defer: {
    const Instruction* const defer = PHAME_CODE + w.coroutines.pop_defer(id);
    r[defer->a] = Slot::whole(PHAME_PC_AFTER(1));
    in = defer;
    PHAME_NEXT;
  }
  op_end_defer:
    if (!r[in->a].flag()) return true;
    in = PHAME_CODE + r[in->a].integer();
    PHAME_DISPATCH;

  // Nodes and events.
  op_create: {
    if (!r[in->b].flag()) fail_none();
    const NodeId node = w.construction.create(r[in->b].integer(), existing_node(r[in->c]));
    PHAME_RELOAD;
    r[in->a] = node_slot(node);
    PHAME_NEXT;
  }
  op_initialise:
    PHAME_SAVE;
    w.construction.initialise(r[in->a].index());
    PHAME_RELOAD;
    PHAME_NEXT;
  op_emit:
    existing_node(r[in->a]);
    w.events.emit(in->x, {r + in->a, in->c});
    PHAME_NEXT;
    // clang-format on
  } catch (RunError& error) {
    PHAME_SAVE;
    text_.clear();
    stem_ = {};
    add_trace(error, w, id);
    throw;
  } catch (const std::bad_alloc&) {
    PHAME_SAVE;
    fail_memory(w, id);
  }
}

template bool Interpreter::run<false>(CoroutineId id);

bool Interpreter::run_nested(CoroutineId id) {
  check_limit(nesting_ + 1, limits::nested_runs);
  struct Level {
    std::uint32_t& nesting;
    ~Level() { --nesting; }
  } const level{++nesting_};
  return world_.construction.under_way() ? run<true>(id) : run<false>(id);
}

bool Interpreter::test(CoroutineId id, std::uint32_t pc) {
  const std::uint32_t resume_at = std::exchange(world_.coroutines[id].pc, pc);
  const bool holds = run<false>(id);
  world_.coroutines[id].pc = resume_at;
  return holds;
}

void Interpreter::run_defer(CoroutineId id, std::uint32_t pc) {
  Coroutine& coroutine = world_.coroutines[id];
  *world_.arena.at(coroutine.frame + world_.program.code[pc].a) = {};
  coroutine.pc = pc + 1;
  run_nested(id);
  world_.coroutines[id].pc = pc;
}

std::span<const Slot> Interpreter::call(FunctionId function, NodeId self) {
  struct Loose {
    Coroutines& coroutines;
    CoroutineId id;
    ~Loose() { coroutines.discard(id); }
  } const loose{world_.coroutines, world_.coroutines.make_loose(function, self)};
  run_nested(loose.id);
  return result_;
}

}  // namespace phame

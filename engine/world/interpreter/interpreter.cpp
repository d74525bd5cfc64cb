#include "world/interpreter/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/nodes/properties.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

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

const Slot* entry_part(const Heap& heap, const Instruction& in, const Slot* r) {
  const Slot* value = heap.find(r[in.b], heap.text(r[in.c]), in.y);
  if (value == nullptr) fail_key(heap.text(r[in.c]));
  return value + Part::unpack(in.x).offset;
}

void set_entry(Heap& heap, const Instruction& in, const Slot* r) {
  const Part part = Part::unpack(in.x);
  // Only a whole value may add its key.
  if (part.width != static_cast<std::uint32_t>(in.y)) entry_part(heap, in, r);
  copy_slots(r + in.a, part.width, heap.find_or_add(r[in.b], r[in.c], in.y) + part.offset);
}

/// Whether a store is not followed by one to the next slot, as that of `x` is in an assignment to `position`.
bool ends_value(const Instruction* in) { return in[1].op != in->op || in[1].b != in->b || in[1].x != in->x + 1; }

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

// A lambda that is really called would put the variables that it captures in memory, for every instruction.
#define PHAME_INLINE __attribute__((always_inline))

// Each instruction jumps straight to the next one's code, which predicts far better than one shared switch.
#define PHAME_DISPATCH goto* labels[static_cast<std::size_t>(in->op)]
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
  static void* const labels[] = {
    PHAME_BINARY_OPERATIONS(PHAME_BINARY)
    PHAME_UNARY_OPERATIONS(PHAME_ONE)
    PHAME_COMPARISONS(PHAME_COMPARISON)
    PHAME_PLAIN_OPS(PHAME_ONE)
  };
#undef PHAME_BINARY
#undef PHAME_COMPARISON
  // clang-format on

  World& w = world_;
  const Slot* const constants = w.program.constants.data();
  const Instruction* in = nullptr;
  Slot* r = nullptr;

  const auto me = [&]() PHAME_INLINE -> Coroutine& { return w.coroutines[id]; };
  const auto pc_after = [&](std::int32_t distance)
                            PHAME_INLINE { return static_cast<std::uint32_t>(in + distance - w.program.code.data()); };
  // Whatever may run other code or sweep needs `save` before it, and whatever may move the arena `reload` after it.
  const auto save = [&]() PHAME_INLINE { me().pc = pc_after(1); };
  const auto reload = [&]() PHAME_INLINE { r = w.arena.at(me().frame); };
  const auto sweep_if_due = [&]() PHAME_INLINE {
    if (!w.heap.wants_sweep()) return;
    save();
    w.collector.collect_values();
  };
  const auto need = [&]([[maybe_unused]] NodeId node, [[maybe_unused]] Bank bank) PHAME_INLINE {
    if constexpr (Initialising) {
      save();
      w.construction.need(node, bank, in->x);
      reload();
    }
  };

  try {
    const Function* callee = nullptr;
  enter:
    in = w.program.code.data() + me().pc;
    reload();
    PHAME_DISPATCH;

    // clang-format off
#define PHAME_WITH(first, second) const double a = first; [[maybe_unused]] const double b = second
#define PHAME_BINARY(name, result) \
  op_##name: { PHAME_WITH(r[in->b].number, r[in->c].number); r[in->a].number = result; PHAME_NEXT; } \
  op_##name##_k: { PHAME_WITH(r[in->b].number, constants[in->x].number); r[in->a].number = result; PHAME_NEXT; } \
  op_k_##name: { PHAME_WITH(constants[in->x].number, r[in->b].number); r[in->a].number = result; PHAME_NEXT; }
#define PHAME_UNARY(name, result) \
  op_##name: { PHAME_WITH(r[in->b].number, 0); r[in->a].number = result; PHAME_NEXT; }
#define PHAME_COMPARISON(name, test) \
  op_if_##name: { PHAME_WITH(r[in->a].number, r[in->b].number); PHAME_JUMP_IF(test); } \
  op_unless_##name: { PHAME_WITH(r[in->a].number, r[in->b].number); PHAME_JUMP_IF(!test); } \
  op_if_##name##_k: { PHAME_WITH(r[in->a].number, constants[in->x].number); PHAME_JUMP_IF(test); } \
  op_unless_##name##_k: { PHAME_WITH(r[in->a].number, constants[in->x].number); PHAME_JUMP_IF(!test); }
    PHAME_BINARY_OPERATIONS(PHAME_BINARY)
    PHAME_UNARY_OPERATIONS(PHAME_UNARY)
    PHAME_COMPARISONS(PHAME_COMPARISON)

  op_move: r[in->a] = r[in->b]; PHAME_NEXT;
  op_move_many: copy_slots(r + in->b, in->c, r + in->a); PHAME_NEXT;
  op_load: r[in->a] = constants[in->x]; PHAME_NEXT;
  op_count_up: if (!(++r[in->a].number < r[in->b].number)) { PHAME_NEXT; }
  op_loop: check_limit(++w.spent.loop_passes, limits::loop_passes);
  op_jump: in += in->y; PHAME_DISPATCH;
  op_if_true: PHAME_JUMP_IF(r[in->a].flag());
  op_unless_true: PHAME_JUMP_IF(!r[in->a].flag());
  op_if_same: PHAME_JUMP_IF(r[in->a].bits() == r[in->b].bits());
  op_unless_same: PHAME_JUMP_IF(r[in->a].bits() != r[in->b].bits());
  op_if_on_stage: PHAME_JUMP_IF(w.nodes.on_stage(r[in->a].index()));
  op_unless_on_stage: PHAME_JUMP_IF(!w.nodes.on_stage(r[in->a].index()));

  // Globals, properties and vars.
  op_get_global:
    need(0, Bank::global);
    r[in->a] = w.globals[in->x];
    PHAME_NEXT;
  op_add_global:
    need(0, Bank::global);
    r[in->a].number = w.globals[in->x].number + r[in->c].number;
    goto op_set_global;
  op_set_time_scale: check_time_scale(r[in->a].number);
  op_set_global:
    w.drivers.take_over(w.nodes, w.stage, Address::global(in->x));
    w.globals[in->x] = r[in->a];
    PHAME_NEXT;
  op_get_dt: r[in->a].number = w.dt(me().clock); PHAME_NEXT;
  op_get_column: {
    const NodeId node = existing_node(r[in->b]);
    need(node, Bank::column);
    r[in->a] = w.nodes.column(static_cast<Column>(in->x))[node];
    PHAME_NEXT;
  }
  op_add_column: {
    const NodeId node = existing_node(r[in->b]);
    need(node, Bank::column);
    r[in->a].number = w.nodes.column(static_cast<Column>(in->x))[node].number + r[in->c].number;
    goto op_set_column;
  }
  op_set_column: {
    const NodeId node = existing_node(r[in->b]);
    if (w.nodes.watched(node) != 0 || !std::isfinite(r[in->a].number)) [[unlikely]] {
      write_slot(w, node, Bank::column, in->x, r[in->a]);
      if (ends_value(in)) w.platforms.catch_up();
    } else {
      w.nodes.column(static_cast<Column>(in->x))[node] = r[in->a];
      w.nodes.note_writing(node, static_cast<Column>(in->x));
    }
    PHAME_NEXT;
  }
  op_get_look: {
    const NodeId node = existing_node(r[in->b]);
    need(node, Bank::look);
    r[in->a] = w.nodes.look(node)[in->x];
    PHAME_NEXT;
  }
  op_set_look:
    write_slot(w, existing_node(r[in->b]), Bank::look, in->x, r[in->a]);
    if (ends_value(in)) w.platforms.catch_up();
    if (w.map_children.wants_refill()) [[unlikely]] {
      save();
      w.map_children.refill();
    }
    reload();
    PHAME_NEXT;
  op_get_derived: {
    const NodeId node = existing_node(r[in->b]);
    const DerivedProperty& property = derived_property(static_cast<NodeKind>(in->y), in->x);
    sweep_if_due();
    if constexpr (Initialising) {
      save();
      w.construction.need_derived(node, property);
      reload();
    }
    read_property(w, node, property, r + in->a);
    PHAME_NEXT;
  }
  op_get_var: need(existing_node(r[in->b]), Bank::var);
  op_get_id: r[in->a] = *w.arena.at(w.nodes.vars(existing_node(r[in->b])) + in->x); PHAME_NEXT;
  op_add_var:
    need(existing_node(r[in->b]), Bank::var);
    r[in->a].number = w.arena.at(w.nodes.vars(r[in->b].index()) + in->x)->number + r[in->c].number;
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
  op_new_list: sweep_if_due(); r[in->a] = w.heap.make_list(in->x); PHAME_NEXT;
  op_new_map: sweep_if_due(); r[in->a] = w.heap.make_map(); PHAME_NEXT;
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
  op_get_entry: copy_slots(entry_part(w.heap, *in, r), Part::unpack(in->x).width, r + in->a); PHAME_NEXT;
  op_set_entry: sweep_if_due(); set_entry(w.heap, *in, r); PHAME_NEXT;
  op_own_list:
    if (!w.heap.list(r[in->a]).shared) goto op_jump;
    sweep_if_due();
    r[in->a] = w.heap.copy_list(r[in->a]);
    PHAME_NEXT;
  op_own_map:
    if (!w.heap.map(r[in->a]).shared) goto op_jump;
    sweep_if_due();
    r[in->a] = w.heap.copy_map(r[in->a]);
    PHAME_NEXT;
  op_share: w.heap.share(r + in->a, in->c); PHAME_NEXT;
  op_append:
    append_value(text_, w, r + in->a, static_cast<Type>(in->x), in->y != 0 ? &w.program.formats[in->y - 1] : nullptr);
    PHAME_NEXT;
  op_finish_text:
    sweep_if_due();
    r[in->a] = w.heap.make_text(text_);
    text_.clear();
    PHAME_NEXT;

  // Calls.
  op_builtin:
    save();
    sweep_if_due();
    if constexpr (Initialising) {
      w.construction.need_for(builtin_of(*in), me().frame + in->b, in->c);
      reload();
    }
    call_builtin(builtin_of(*in), {w, r + in->b, r + in->a, static_cast<Type>(in->y)});
    reload();
    PHAME_NEXT;
  op_call_method:
    callee = &w.program.functions[w.program.classes[w.nodes.record(existing_node(r[in->b])).class_id].methods[in->x]];
    goto call;
  op_call:
    callee = &w.program.functions[in->x];
  call: {
    Coroutine& caller = me();
    check_limit(++w.spent.calls, limits::calls);
    check_limit(caller.call_depth + 1U, limits::call_depth);
    const std::uint32_t frame = w.arena.allocate(callee->frame_size);
    r = w.arena.at(frame);
    r[0] = WayBack{caller.frame, pc_after(1)}.slot();
    copy_slots(w.arena.at(caller.frame + in->b), in->c, r + 1);
    caller.frame = frame;
    ++caller.call_depth;
    in = w.program.code.data() + callee->entry;
    PHAME_DISPATCH;
  }
  op_return_value: {
    Coroutine& returning = me();
    const WayBack way = WayBack::of(r[0]);
    const Instruction* const next = w.program.code.data() + way.pc;
    if (way.frame == 0) {
      result_.assign(r + in->a, r + in->a + in->c);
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
    me().pc = pc_after(0);
    w.coroutines.finish(id);
    return true;
  op_answer: return in->x != 0;

  // Waits.
  op_wait: save(); w.scheduler.wait_seconds(id, r[in->a].number); goto suspend;
  op_wait_tick: save(); w.scheduler.wait_tick(id); goto suspend;
  op_begin_tween: w.tweens.begin(id, r[in->a].number, r[in->b].integer()); PHAME_NEXT;
  op_tween: {
    const auto bank = static_cast<Bank>(in->y);
    w.tweens.add(bank == Bank::global ? w.stage : existing_node(r[in->b]), bank, in->x, r[in->c].number, r[in->a].number);
    reload();
    PHAME_NEXT;
  }
  op_await_tween: save(); w.tweens.await(id); goto suspend;
  op_until:
    me().pc = pc_after(in->y);
    w.untils.add(id, in->x, w.program.until_sites[in->x].has_self ? r[self_register].index() : 0);
    goto suspend;
  op_await:
    me().pc = pc_after(in->y);
    w.events.add_waiter(id, r[in->b].index(), r[in->c].integer(), pc_after(0));
    goto suspend;

  // Branches, coroutines and defers.
  op_branch:
    me().pc = pc_after(in->y);
    id = w.coroutines.fork(id, pc_after(1));
    PHAME_NEXT;
  op_join:
    if (me().first_branch == 0) {
      me().state = State::ready;
      PHAME_NEXT;
    }
    save();
    me().state = State::joining;
  suspend:
    if (w.coroutines[me().parent].state != State::forking) return true;
    id = me().parent;
    goto enter;
  op_end_branch:
    id = w.coroutines.end_branch(id);
    if (me().state == State::forking) goto enter;
    if (me().first_branch != 0) return true;
    me().state = State::ready;
    goto enter;
  op_leave_branch: id = w.coroutines.end_branch(id);
  op_cancel_branches:
    save();
    w.coroutines.cancel_branches(id);
    reload();
    PHAME_NEXT;
  op_begin_timeout: w.scheduler.begin_timeout(id, r[in->a].number); PHAME_NEXT;
  op_go: {
    const CoroutineId started = go(w, *in, id);
    reload();
    if (in->a != 0) r[in->a] = Slot::reference(Tag::task, started);
    PHAME_NEXT;
  }
  op_defer: w.coroutines.push_defer(id, pc_after(0)); goto op_jump;
  op_run_defer: {
    const Instruction* const defer = w.program.code.data() + w.coroutines.pop_defer(id);
    r[defer->a] = Slot::whole(pc_after(1));
    in = defer;
    PHAME_NEXT;
  }
  op_end_defer:
    if (!r[in->a].flag()) return true;
    in = w.program.code.data() + r[in->a].integer();
    PHAME_DISPATCH;

  // Nodes and events.
  op_create: {
    if (!r[in->b].flag()) fail_none();
    const NodeId node = w.construction.create(r[in->b].integer(), existing_node(r[in->c]));
    reload();
    r[in->a] = node_slot(node);
    PHAME_NEXT;
  }
  op_initialise:
    save();
    w.construction.initialise(r[in->a].index());
    reload();
    PHAME_NEXT;
  op_emit:
    existing_node(r[in->a]);
    w.events.emit(in->x, {r + in->a, in->c});
    PHAME_NEXT;
    // clang-format on
  } catch (RunError& error) {
    save();
    text_.clear();
    add_trace(error, w, id);
    throw;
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

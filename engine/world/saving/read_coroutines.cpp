#include <algorithm>
#include <cmath>

#include "world/saving/archive.hpp"
#include "world/saving/state_reader.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

const Instruction& instruction_at(const Program& program, PlacedStop placed) {
  return program.code[program.functions[placed.function].entry + placed.stop->at];
}

bool is_among(const std::vector<std::uint32_t>& all, std::optional<std::uint32_t> one) {
  return one && std::ranges::find(all, *one) != all.end();
}

}  // namespace

Slot StateReader::read_task(const JsonValue& value) {
  const bool has_ended = value.kind == JsonValue::Kind::object;
  const std::uint64_t number = stored::as_whole(has_ended ? stored::member(value, "ended") : value);
  CoroutineId id = 0;
  if (!has_ended) {
    require_fit(number < threads_.size() && world_.coroutines[threads_[number].id].parent == 0, "a task is missing");
    id = threads_[number].id;
  }
  if (id == 0) {
    CoroutineId& ended = ended_tasks_[2 * number + (has_ended ? 1 : 0)];
    if (ended == 0) ended = world_.coroutines.make_ended();
    id = ended;
  }
  world_.coroutines[id].named = true;
  return Slot::reference(Tag::task, id);
}

void StateReader::make_coroutines(const JsonValue& list) {
  for (const JsonValue& source : stored::as_list(list)) {
    Thread thread{.source = &source};
    const std::vector<JsonValue>& frames = stored::list_in(source, "calls");
    require_fit(!frames.empty(), "a script stands nowhere");
    const PlacedStop first = keys_.stops().thing(stored::member(frames[0], "at"));
    stored::find(source, "branch_of") != nullptr ? begin_branch(thread, first) : begin_coroutine(thread, first);
    for (std::size_t i = 0; i < frames.size() && thread.id != 0; ++i) add_frame(thread, frames[i]);
    threads_.push_back(std::move(thread));
  }
}

void StateReader::begin_coroutine(Thread& thread, PlacedStop first) {
  const NodeId owner = read_some_node(stored::member(*thread.source, "owner"));
  if (!world_.nodes.on_stage(owner)) return require_fit(subject_ == Subject::replay, "a script's node is removed");
  const Function& function = world_.program.functions[first.function];
  require_fit(function.is_coroutine && !first.stop->branch, "a script begins in the middle");
  thread.id = world_.coroutines.make(first.function, owner);
  std::fill_n(world_.arena.at(world_.coroutines[thread.id].frame), function.frame_size, Slot{});
}

void StateReader::begin_branch(Thread& thread, PlacedStop first) {
  require_fit(!threads_.empty(), "a branch has no parent");
  Thread& parent = threads_[stored::as_whole(stored::member(*thread.source, "branch_of"), threads_.size() - 1)];
  if (parent.id == 0) return;
  const PlacedStop join = parent.frames.back().at;
  const std::optional<std::uint32_t> branch = first.stop->branch;
  require_fit(first.function == join.function && is_among(join.stop->branches, branch) &&
                  (parent.branches.empty() || parent.branches.back() < branch),
              "a branch is not one of its parent's");
  parent.branches.push_back(branch.value_or(0));
  thread.id = world_.coroutines.fork(parent.id, 0);
}

void StateReader::add_frame(Thread& thread, const JsonValue& source) {
  const PlacedStop at = keys_.stops().thing(stored::member(source, "at"));
  const Function& function = world_.program.functions[at.function];
  const bool is_shared = thread.frames.empty() && world_.coroutines[thread.id].parent != 0;
  const NodeId self =
      is_shared || function.self == Type::nothing ? 0 : read_some_node(stored::member(source, "self"), function.self);
  if (!thread.frames.empty()) call(thread, at, self);

  Coroutine& coroutine = world_.coroutines[thread.id];
  coroutine.pc = function.entry + at.stop->resume;
  if (self != 0) *world_.arena.at(coroutine.frame + self_register) = node_slot(self);
  for (const Holding& held : keys_.holdings(*at.stop)) {
    if (held.defer) world_.coroutines.push_defer(thread.id, function.entry + *held.defer);
  }
  thread.frames.push_back({at, coroutine.frame, &source});
}

void StateReader::call(Thread& thread, PlacedStop callee, NodeId self) {
  const Program& program = world_.program;
  const PlacedStop caller = thread.frames.back().at;
  const Instruction& in = instruction_at(program, caller);
  FunctionId called = in.op == Op::call ? in.x : 0;
  if (in.op == Op::call_method && self != 0 &&
      program.derives(world_.nodes.record(self).class_id, caller.stop->receiver)) {
    called = world_.class_of(self).methods[in.x];
  }
  require_fit(called == callee.function && !callee.stop->branch, "a step is not in the function that is called");

  Coroutine& coroutine = world_.coroutines[thread.id];
  check_limit(++coroutine.call_depth, limits::call_depth);
  const std::uint32_t size = program.functions[called].frame_size;
  const std::uint32_t frame = world_.arena.allocate(size);
  std::fill_n(world_.arena.at(frame), size, Slot{});
  *world_.arena.at(frame) = WayBack{coroutine.frame, coroutine.pc}.slot();
  coroutine.frame = frame;
}

void StateReader::resume_coroutines() {
  std::vector<std::pair<std::uint64_t, const Thread*>> turns;
  for (const Thread& thread : threads_) {
    if (thread.id == 0) continue;
    for (const Frame& frame : thread.frames) {
      for (const Holding& held : keys_.holdings(*frame.at.stop)) {
        if (held.defer) continue;
        const Field& local = held.field;
        read_to(frame.registers + local.offset, stored::member(stored::member(*frame.source, "locals"), local.name),
                local.type);
      }
    }
    const JsonValue* turn = stored::find(*thread.source, "turn");
    turns.emplace_back(turn != nullptr ? stored::as_whole(*turn) : 0, &thread);
  }
  // They begin to wait again in the order in which they first did.
  std::ranges::sort(turns);
  for (const auto& [turn, thread] : turns) resume_wait(*thread);
}

double StateReader::read_time(const Thread& thread, const JsonValue& time) const {
  const double written = stored::as_number(time, -Archive::largest, HUGE_VAL);
  if (subject_ == Subject::game) return written;
  const ClockKind clock = world_.coroutines[thread.id].clock;
  const double rate = world_.clocks.unit_rate / written_clocks_.unit_rate;
  return world_.clocks[clock].now + (written - written_clocks_[clock].now) * rate;
}

void StateReader::resume_wait(const Thread& thread) {
  const Frame& frame = thread.frames.back();
  const Instruction& in = instruction_at(world_.program, frame.at);
  require_fit(in.op != Op::call && in.op != Op::call_method, "a call has no function");
  if (in.op == Op::join) {
    resume_join(thread);
  } else if (in.op == Op::await) {
    resume_await(thread);
  } else if (in.op == Op::until) {
    const bool has_self = world_.program.until_sites[in.x].has_self;
    world_.untils.add(thread.id, in.x, has_self ? world_.arena.at(frame.registers + self_register)->index() : 0);
  } else if (const JsonValue* tween = stored::find(*thread.source, "tween")) {
    resume_tween(thread, *tween);
  } else if (const JsonValue* end = stored::find(*thread.source, "ends")) {
    world_.scheduler.wait_until(thread.id, read_time(thread, *end), Coroutine::State::sleeping);
  } else {
    world_.scheduler.wait_tick(thread.id);
  }
}

void StateReader::resume_join(const Thread& thread) {
  const Stop& stop = *thread.frames.back().at.stop;
  require_fit(!thread.branches.empty() && std::ranges::includes(thread.branches, stop.lasting_branches),
              "a branch is missing");
  if (stop.times_out)
    world_.scheduler.time_out_at(thread.id, read_time(thread, stored::member(*thread.source, "ends")));
  world_.coroutines[thread.id].state = Coroutine::State::joining;
}

void StateReader::resume_await(const Thread& thread) {
  const PlacedStop at = thread.frames.back().at;
  const JsonValue& name = stored::member(*thread.source, "event");
  auto event = static_cast<EventId>(subject_ == Subject::replay ? name.number : 0);
  if (subject_ == Subject::game) {
    const auto found = world_.scene->events.find(stored::as_text(name));
    require_fit(found != world_.scene->events.end(), "the game has no such event");
    event = found->second;
  }
  require_fit(at.stop->event.value_or(event) == event, "a step awaits another event");
  world_.events.add_waiter(thread.id, read_some_node(stored::member(*thread.source, "from")), event,
                           world_.program.functions[at.function].entry + at.stop->at);
}

void StateReader::resume_tween(const Thread& thread, const JsonValue& tween) {
  const Tweens::Timeline timeline{
      read_time(thread, stored::member(tween, "began")), read_time(thread, stored::member(*thread.source, "ends")),
      read(stored::member(tween, "ease"), Type::ease)[0].integer(), world_.coroutines[thread.id].clock};
  require_fit(std::isfinite(timeline.start) && timeline.start <= timeline.end + Clock::forgiven,
              "a tween ends before it begins");
  world_.tweens.resume(timeline);
  for (const JsonValue& move : stored::list_in(tween, "moves")) {
    const double from = stored::as_number(stored::member(move, "from"));
    const double to = stored::as_number(stored::member(move, "to"));
    if (const JsonValue* moved = stored::find(move, "node")) {
      const NodeId node = read_some_node(*moved);
      const MovableSlot slot = keys_.slots(world_.nodes.record(node).class_id).thing(stored::member(move, "place"));
      world_.tweens.add(node, slot.bank, slot.offset, from, to);
    } else {
      world_.tweens.add_taken_over(from, to);
    }
  }
  world_.tweens.await(thread.id);
}

}  // namespace phame

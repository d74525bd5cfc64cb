#include <algorithm>

#include "world/saving/state_writer.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// A replay owns it, or it was written in one.
bool is_of_replay(const World& world, CoroutineId id) {
  std::uint32_t outermost = 0;
  world.coroutines.for_each_frame(id, world.arena, [&](std::uint32_t /*frame*/, std::uint32_t pc) { outermost = pc; });
  return world.coroutines[id].owner == world.outsider || world.program.function_at(outermost).written_in == 0;
}

MovableSlot slot_driven(const NodeStore& nodes, const Drivers::Driver& driver) {
  const Address address = driver.address;
  if (address.array() == Address::global_array) return {Bank::global, address.index()};
  if (address.array() != Address::memory_array) return {Bank::column, address.array() - 1};
  const std::uint32_t in_look = address.index() - nodes.look_id(driver.node);
  if (in_look < static_cast<std::uint32_t>(look_size(nodes.kind(driver.node)))) return {Bank::look, in_look};
  return {Bank::var, address.index() - nodes.vars(driver.node)};
}

}  // namespace

void StateWriter::list_coroutines() {
  const Coroutines& all = world_.coroutines;
  for (NodeId node = 1; node < world_.nodes.end(); ++node) {
    const std::ptrdiff_t earlier = std::ssize(coroutines_);
    for (CoroutineId id = world_.nodes.record(node).first_coroutine; id != 0; id = all[id].next) {
      if (is_of_replay(world_, id) == (subject_ == Subject::replay)) coroutines_.push_back(id);
    }
    std::reverse(coroutines_.begin() + earlier, coroutines_.end());
  }
  for (std::size_t i = 0; i < coroutines_.size(); ++i) {
    positions_[coroutines_[i]] = i;
    for (CoroutineId id = all[coroutines_[i]].first_branch; id != 0; id = all[id].next) coroutines_.push_back(id);
  }
  for (const Timer& timer : world_.scheduler.timeouts()) timeouts_[timer.waiting.coroutine] = timer.due;
}

JsonValue StateWriter::write_task(std::uint32_t task) {
  if (const auto live = positions_.find(task); live != positions_.end()) {
    return stored::number(static_cast<double>(live->second));
  }
  JsonValue ended = stored::object();
  const std::size_t number = ended_tasks_.try_emplace(task, ended_tasks_.size()).first->second;
  stored::add(ended, "ended", stored::number(static_cast<double>(number)));
  return ended;
}

JsonValue StateWriter::write_coroutines() {
  constexpr std::size_t least_values = 6;
  check_stored_limit(coroutines_.size() * least_values, limits::stored_values);
  JsonValue list = stored::list();
  for (const CoroutineId id : coroutines_) {
    const Coroutine& coroutine = world_.coroutines[id];
    JsonValue& out = list.items.emplace_back(stored::object());
    if (coroutine.parent != 0) {
      stored::add(out, "branch_of", write_task(coroutine.parent));
    } else {
      stored::add(out, "owner", write_node(coroutine.owner));
    }
    stored::add(out, "calls", write_frames(coroutine));
    write_wait(out, id);
  }
  return list;
}

JsonValue StateWriter::write_frames(const Coroutine& coroutine) {
  const std::uint32_t shared = world_.coroutines[coroutine.parent].frame;
  JsonValue frames = stored::list();
  for (WayBack at{coroutine.frame, coroutine.pc}; at.frame != 0; at = WayBack::of(*world_.arena.at(at.frame))) {
    frames.items.push_back(write_frame(at, at.frame != shared));
    if (at.frame == shared) break;
  }
  std::ranges::reverse(frames.items);
  return frames;
}

JsonValue StateWriter::write_frame(WayBack at, bool with_self) {
  const PlacedStop placed = keys_.stop_before(at.pc);
  const Slot* registers = world_.arena.at(at.frame);
  const Type self = world_.program.functions[placed.function].self;
  JsonValue frame = stored::object();
  stored::add(frame, "at", stored::text(keys_.stops().key(placed)));
  if (with_self && self != Type::nothing) stored::add(frame, "self", write(registers + self_register, self));
  JsonValue locals = stored::object();
  for (const Holding& held : keys_.holdings(*placed.stop)) {
    if (!held.defer) stored::add(locals, held.field.name, write(registers + held.field.offset, held.field.type));
  }
  if (!locals.items.empty()) stored::add(frame, "locals", std::move(locals));
  return frame;
}

void StateWriter::write_wait(JsonValue& out, CoroutineId id) {
  using State = Coroutine::State;
  const Coroutine& coroutine = world_.coroutines[id];
  require_fit(coroutine.state != State::ready && !coroutine.cancelled, "a script is still to run");
  if (coroutine.ticket != 0) stored::add(out, "turn", stored::number(static_cast<double>(coroutine.ticket)));
  if (coroutine.state == State::sleeping || coroutine.state == State::tweening) {
    stored::add(out, "ends", stored::number(coroutine.exact_end));
  } else if (const auto timeout = timeouts_.find(id); timeout != timeouts_.end()) {
    stored::add(out, "ends", stored::number(timeout->second));
  }
  if (coroutine.state == State::tweening) stored::add(out, "tween", write_tween(coroutine.waits_on));
  if (coroutine.state != State::listening) return;
  const Events::Line& line = world_.events.line_of(coroutine.waits_on);
  stored::add(out, "from", write_node(line.node));
  stored::add(
      out, "event",
      subject_ == Subject::game ? stored::text(world_.program.events[line.event].name) : stored::number(line.event));
}

JsonValue StateWriter::write_tween(std::uint32_t chain) {
  const Drivers& drivers = world_.drivers;
  const Tweens::Timeline& timeline = world_.tweens.timeline(drivers.motions()[chain].timeline);
  JsonValue moves = stored::list();
  for (std::uint32_t id = chain; id != 0; id = drivers[id].next_in_chain) {
    JsonValue& move = moves.items.emplace_back(stored::object());
    if (const NodeId node = drivers[id].node) {
      const KeyTable<MovableSlot>& slots = keys_.slots(world_.nodes.record(node).class_id);
      stored::add(move, "node", write_node(node));
      stored::add(move, "place", stored::text(slots.key(slot_driven(world_.nodes, drivers[id]))));
    }
    stored::add(move, "from", stored::number(drivers.motions()[id].from));
    stored::add(move, "to", stored::number(drivers.motions()[id].to));
  }
  std::ranges::reverse(moves.items);
  JsonValue tween = stored::object();
  stored::add(tween, "began", stored::number(timeline.start));
  stored::add(tween, "ease", stored::text(ease_names[timeline.ease]));
  stored::add(tween, "moves", std::move(moves));
  return tween;
}

}  // namespace phame

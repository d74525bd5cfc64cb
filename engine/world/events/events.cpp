#include "world/events/events.hpp"

#include <algorithm>
#include <utility>

#include "schema/builtin_events.hpp"
#include "world/host_link.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {

void Events::add_path(NodeId target, std::vector<Slot>& to) const {
  world_.nodes.effort().add(world_.nodes.record(target).depth * Effort::placing);
  // Through a removed node's last parent, so that it can still say that it has gone.
  for (NodeId node = target; node != 0; node = world_.nodes.parent(node)) to.push_back(node_slot(node));
}

void Events::emit(EventId event, std::span<const Slot> record) {
  check_limit(++world_.spent.events, limits::events);
  check_limit(queued_.size(), limits::list_length);
  queued_.insert(queued_.end(), record.begin(), record.end());
  const std::size_t before = queued_.size();
  if (event >= builtin_events.size() || builtin_events[event].bubbles) {
    add_path(record[0].index(), queued_);
  } else {
    queued_.push_back(record[0]);
  }
  queue_.push_back(
      {event, static_cast<std::uint32_t>(record.size()), static_cast<std::uint32_t>(queued_.size() - before)});
  world_.scheduler.enqueue_event();
}

void Events::begin(EventId event, std::span<const Slot> record) {
  event_ = event;
  current_.assign(record.begin(), record.end());
  current_[1].number = ++serial_;
  // Everyone who hears it gets a copy.
  world_.heap.share(current_.data(), current_.size());
  stopped_ = false;
  if (world_.program.host_listens) world_.program.host->hear(event, current_);
}

void Events::deliver_next() {
  if (discarded_ > 0) {
    --discarded_;
    return;
  }
  const Queued next = queue_[next_queued_++];
  const Slot* slots = &queued_[next_queued_slot_];
  next_queued_slot_ += next.width + next.path_length;
  begin(next.event, {slots, next.width});
  path_.assign(slots + next.width, slots + next.width + next.path_length);
  if (next_queued_ == queue_.size()) discard_queue();
  bubble(false);
}

void Events::discard_queue() {
  discarded_ += queue_.size() - next_queued_;
  queue_.clear();
  queued_.clear();
  next_queued_ = next_queued_slot_ = 0;
}

void Events::deliver_input(EventId event, std::span<const Slot> record, bool short_of_stage) {
  begin(event, record);
  if (world_.program.events[event].broadcast) {
    broadcast();
    return;
  }
  path_.clear();
  add_path(record[0].index(), path_);
  if (short_of_stage && !path_.empty()) path_.pop_back();
  bubble(true);
}

void Events::bubble(bool is_input) {
  for (const Slot step : path_) {
    if (stopped_) return;
    const NodeId node = step.index();
    listed_.clear();
    list_waiters(find_line(node, event_));
    wake_listed(is_input);
    run_handlers(node, is_input);
  }
}

void Events::broadcast() {
  listed_.clear();
  world_.nodes.effort().add(lines_.end());
  for (std::uint32_t line = 1; line < lines_.end(); ++line) {
    if (lines_[line].event == event_) list_waiters(line);
  }
  std::ranges::sort(listed_, {}, &Waiting::ticket);
  // Nodes that are made meanwhile do not hear it.
  const std::size_t count = event_ < listeners_.size() ? listeners_[event_].size() : 0;
  wake_listed(true);
  for (std::size_t i = 0; i < count && !stopped_; ++i) run_handlers(listeners_[event_][i], true);
}

void Events::list_waiters(std::uint32_t line) {
  for (std::uint32_t waiter = lines_[line].first; waiter != 0; waiter = waiters_[waiter].next) {
    const CoroutineId id = waiters_[waiter].coroutine;
    // Its `where` is about to be tested.
    const std::uint32_t pc = waiters_[waiter].pc;
    blame(world_.program.origins[pc].at, [&] { world_.nodes.effort().add(Effort::visit + world_.program.code[pc].y); });
    listed_.push_back({world_.coroutines[id].ticket, id});
  }
}

void Events::wake_listed(bool is_input) {
  for (const Waiting waiting : listed_) {
    if (!world_.coroutines.is_current(waiting)) continue;
    const Coroutine& coroutine = world_.coroutines[waiting.coroutine];
    if (is_input && world_.is_paused(coroutine.clock)) continue;
    const std::uint32_t waiter = coroutine.waits_on;
    const std::uint32_t pc = waiters_[waiter].pc;
    const Instruction& await = world_.program.code[pc];
    std::copy_n(current_.begin(), await.x, world_.arena.at(coroutine.frame + await.a));
    if (!world_.interpreter.test(waiting.coroutine, pc + 1)) continue;
    remove_waiter(waiter);
    world_.scheduler.run(waiting.coroutine);
  }
}

void Events::run_handlers(NodeId node, bool is_input) {
  world_.nodes.effort().add(world_.class_of(node).handlers.size());
  if (is_input && node != world_.stage && world_.is_paused(world_.nodes.record(node).clock)) return;
  for (const Handler& handler : world_.class_of(node).handlers) {
    if (handler.event != event_ || !world_.nodes.on_stage(node)) continue;
    const CoroutineId id = world_.coroutines.make(handler.function, node);
    std::ranges::copy(current_, world_.arena.at(world_.coroutines[id].frame + self_register + 1));
    world_.scheduler.run(id);
  }
}

std::uint32_t Events::find_line(NodeId node, EventId event) const {
  std::uint32_t line = world_.nodes.record(node).first_waiter;
  while (line != 0 && lines_[line].event != event) line = lines_[line].next_on_node;
  return line;
}

bool Events::hears_pointer(NodeId node) const {
  using enum BuiltinEvent;
  constexpr std::array of_pointer{pointer_down, pointer_up, pointer_move, pointer_enter, pointer_leave, click, wheel};
  const std::vector<Handler>& handlers = world_.class_of(node).handlers;
  return std::ranges::any_of(of_pointer, [&](BuiltinEvent which) {
    const auto event = static_cast<EventId>(which);
    const std::uint32_t line = find_line(node, event);
    return (line != 0 && lines_[line].first != 0) ||
           std::ranges::find(handlers, event, &Handler::event) != handlers.end();
  });
}

void Events::add_waiter(CoroutineId id, NodeId from, EventId event, std::uint32_t pc) {
  if (!world_.nodes.on_stage(from)) {
    // It counts as an event, so that a loop of such waits meets a limit.
    check_limit(++world_.spent.events, limits::events);
    end_wait_unheard(id, pc);
    return;
  }
  std::uint32_t line = find_line(from, event);
  if (line == 0) {
    line = lines_.acquire();
    lines_[line] = {from, event, 0, 0, std::exchange(world_.nodes.record(from).first_waiter, line)};
  }
  const std::uint32_t waiter = waiters_.acquire();
  const std::uint32_t last = std::exchange(lines_[line].last, waiter);
  waiters_[waiter] = {id, pc, line, 0, last};
  (last != 0 ? waiters_[last].next : lines_[line].first) = waiter;
  world_.coroutines[id].waits_on = waiter;
  world_.scheduler.begin_wait(id, Coroutine::State::listening);
}

void Events::remove_waiter(std::uint32_t waiter) {
  const Waiter& leaving = waiters_[waiter];
  Line& line = lines_[leaving.line];
  (leaving.previous != 0 ? waiters_[leaving.previous].next : line.first) = leaving.next;
  (leaving.next != 0 ? waiters_[leaving.next].previous : line.last) = leaving.previous;
  waiters_.release(waiter);
}

void Events::end_wait_unheard(CoroutineId id, std::uint32_t pc) {
  const Instruction& await = world_.program.code[pc];
  std::fill_n(world_.arena.at(world_.coroutines[id].frame + await.a), await.x, Slot{});
  world_.scheduler.enqueue(id);
}

void Events::note_left(NodeId node) {
  std::uint32_t line = std::exchange(world_.nodes.record(node).first_waiter, 0);
  if (line == 0) return;
  unheard_.clear();
  for (; line != 0; line = lines_[line].next_on_node) {
    while (const std::uint32_t waiter = lines_[line].first) {
      unheard_.push_back(waiters_[waiter]);
      remove_waiter(waiter);
    }
    lines_.release(line);
  }
  std::ranges::sort(unheard_, {}, [this](const Waiter& waiter) { return world_.coroutines[waiter.coroutine].ticket; });
  for (const Waiter& waiter : unheard_) end_wait_unheard(waiter.coroutine, waiter.pc);
}

void Events::add_listener(NodeId node) {
  for (const Handler& handler : world_.class_of(node).handlers) {
    if (!world_.program.events[handler.event].broadcast) continue;
    if (handler.event >= listeners_.size()) listeners_.resize(handler.event + 1);
    std::vector<NodeId>& listeners = listeners_[handler.event];
    if (listeners.empty() || listeners.back() != node) listeners.push_back(node);
  }
}

void Events::forget_listeners(bool stage_too) {
  for (std::vector<NodeId>& listeners : listeners_) {
    std::erase_if(listeners, [&](NodeId node) { return stage_too || !world_.nodes.on_stage(node); });
  }
}

void Events::describe(Archive& archive) { archive.number("delivered", serial_, 0); }

}  // namespace phame

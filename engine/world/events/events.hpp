#pragma once

#include <span>
#include <vector>

#include "base/pool.hpp"
#include "compile/program/program.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

class Archive;
struct World;

/// Brings events to the coroutines that await them and to handlers. An event is its record, with the target first.
class Events {
 public:
  struct Waiter {
    CoroutineId coroutine = 0;
    /// Of its `await` instruction.
    std::uint32_t pc = 0;
    std::uint32_t line = 0;
    std::uint32_t next = 0;
    std::uint32_t previous = 0;
  };
  /// Those that await one event from one node, in the order in which they began.
  struct Line {
    NodeId node = 0;
    EventId event = 0;
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    std::uint32_t next_on_node = 0;
  };

  explicit Events(World& world) : world_(world) {}

  /// Fixes the event's path, and puts it in the run queue.
  void emit(EventId event, std::span<const Slot> record);
  /// When the run queue comes to it.
  void deliver_next();
  /// Forgets the events that are in the run queue.
  void discard_queue();
  /// An event from input, which game-clock nodes do not hear while paused. It bubbles, or reaches all nodes.
  void deliver_input(EventId event, std::span<const Slot> record, bool short_of_stage = false);
  void stop(Slot serial) { stopped_ = stopped_ || serial.number == current_[1].number; }

  void add_waiter(CoroutineId id, NodeId from, EventId event, std::uint32_t pc);
  void remove_waiter(std::uint32_t waiter);
  [[nodiscard]] const Line& line_of(std::uint32_t waiter) const { return lines_[waiters_[waiter].line]; }
  /// Whether the node has a handler for a pointer event, or one is awaited from it.
  [[nodiscard]] bool hears_pointer(NodeId node) const;
  /// For a node that has handlers.
  void add_listener(NodeId node);
  /// Ends the waits on a node that has left the stage.
  void note_left(NodeId node);
  /// Drops the listeners that have left the stage, and, for a new scene, the stage.
  void forget_listeners(bool stage_too);

  void describe(Archive& archive);
  /// The slots that it holds, for the collector.
  [[nodiscard]] std::array<std::span<const Slot>, 2> held() const { return {queued_, current_}; }

 private:
  struct Queued {
    EventId event;
    std::uint32_t width;
    std::uint32_t path_length;
  };

  void begin(EventId event, std::span<const Slot> record);
  void add_path(NodeId target, std::vector<Slot>& to) const;
  void bubble(bool is_input);
  void broadcast();
  void list_waiters(std::uint32_t line);
  void wake_listed(bool is_input);
  void run_handlers(NodeId node, bool is_input);
  void end_wait_unheard(CoroutineId id, std::uint32_t pc);
  [[nodiscard]] std::uint32_t find_line(NodeId node, EventId event) const;

  World& world_;
  Pool<Waiter> waiters_;
  Pool<Line> lines_;
  std::vector<Waiter> unheard_;
  /// For each event that reaches all nodes, those with a handler for it, oldest first.
  std::vector<std::vector<NodeId>> listeners_;

  std::vector<Queued> queue_;
  /// Each queued event's record, then its path.
  std::vector<Slot> queued_;
  std::size_t next_queued_ = 0;
  std::size_t next_queued_slot_ = 0;
  /// How many turns in the run queue have no event any more.
  std::size_t discarded_ = 0;

  // The event being delivered.
  EventId event_ = 0;
  std::vector<Slot> current_ = std::vector<Slot>(2);
  std::vector<Slot> path_;
  std::vector<Waiting> listed_;
  bool stopped_ = false;
  double serial_ = 0;
};

}  // namespace phame

#pragma once

#include <vector>

#include "base/pool.hpp"
#include "compile/program/program.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct World;

/// The lives of coroutines: their frames, branches, defers, owners and cancellation. Making one moves the others.
class Coroutines {
 public:
  struct Defer {
    /// Of its `defer` instruction.
    std::uint32_t pc;
    std::uint32_t frame;
    std::uint32_t next;
  };

  explicit Coroutines(World& world) : world_(world) {}

  Coroutine& operator[](CoroutineId id) { return pool_[id]; }
  const Coroutine& operator[](CoroutineId id) const { return pool_[id]; }
  [[nodiscard]] const Pool<Coroutine>& pool() const { return pool_; }
  [[nodiscard]] const Defer& defer(std::uint32_t id) const { return defers_[id]; }
  [[nodiscard]] bool is_current(const Waiting& waiting) const {
    return pool_[waiting.coroutine].ticket == waiting.ticket;
  }

  /// One at the start of a function, with its owner in register 1, that no cancellation reaches.
  CoroutineId make_loose(FunctionId function, NodeId owner);
  /// The same, belonging to its owner.
  CoroutineId make(FunctionId function, NodeId owner);
  /// What a `task` refers to once it is done.
  CoroutineId make_ended();
  /// At the end of its function.
  void finish(CoroutineId id);
  /// Frees a loose one, wherever it stands, without running its defers.
  void discard(CoroutineId id);

  CoroutineId fork(CoroutineId parent, std::uint32_t pc);
  /// Frees a branch that has ended, and hands its carry to the parent, which it returns.
  CoroutineId end_branch(CoroutineId branch);
  void cancel_branches(CoroutineId parent);

  void push_defer(CoroutineId id, std::uint32_t pc);
  /// The place of the last defer reached.
  std::uint32_t pop_defer(CoroutineId id);

  /// Their defers run in `unwind_cancelled`.
  void cancel_owned_by(NodeId node);
  /// Its defers run at once, unless it is the running one.
  void cancel_task(CoroutineId id);
  [[nodiscard]] bool has_cancelled() const { return !cancelled_.empty(); }
  void unwind_cancelled();
  /// The coroutine that is running, or whose branch is; 0 between them.
  void set_running(CoroutineId id) {
    while (pool_[id].parent != 0) id = pool_[id].parent;
    running_ = id;
  }
  void clear_running() { running_ = 0; }
  [[nodiscard]] NodeId running_owner() const { return pool_[running_].owner; }
  [[nodiscard]] ClockKind running_clock() const { return running_ != 0 ? pool_[running_].clock : ClockKind::game; }

  /// Frees the ended coroutines that no `task` refers to.
  void sweep(const Marks& referred);
  [[nodiscard]] std::size_t ended_since_sweep() const { return ended_since_sweep_; }

  /// Calls `visit(frame, pc)` for each frame that the coroutine has made, innermost first.
  template <typename Visit>
  void for_each_frame(CoroutineId id, const SlotArena& arena, Visit visit) const {
    const Coroutine& coroutine = pool_[id];
    const std::uint32_t shared = pool_[coroutine.parent].frame;
    for (WayBack at{coroutine.frame, coroutine.pc}; at.frame != shared; at = WayBack::of(*arena.at(at.frame))) {
      visit(at.frame, at.pc);
    }
  }

 private:
  CoroutineId acquire();
  void release(CoroutineId id);
  void unlink(CoroutineId id, CoroutineId& first);
  void cancel(CoroutineId id);
  /// Ends its waits and its branches', so that it never resumes.
  void halt(CoroutineId id);
  void unwind(CoroutineId id);
  void unwind_branches(CoroutineId parent);
  void pop_frames(CoroutineId id, std::uint32_t down_to);

  World& world_;
  Pool<Coroutine> pool_;
  Pool<Defer> defers_;
  std::vector<CoroutineId> cancelled_;
  CoroutineId running_ = 0;
  /// How many have ended, and are kept for a `task` that may refer to them.
  std::size_t ended_ = 0;
  std::size_t ended_since_sweep_ = 0;
};

}  // namespace phame

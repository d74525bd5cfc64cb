#pragma once

#include <map>
#include <unordered_map>

#include "world/clocks.hpp"
#include "world/saving/source_keys.hpp"
#include "world/saving/state_writer.hpp"
#include "world/saving/value_reader.hpp"

namespace phame {

/// Reads what `StateWriter` wrote. It makes the nodes and the coroutines first, since any value may name any of them.
///
/// Typed code checks nothing while it runs, so everything is checked here: the type of each value, that each frame is
/// at a step which its caller could have reached, and that each branch belongs to its parent's step.
class StateReader final : public ValueReader {
 public:
  using Subject = StateWriter::Subject;

  StateReader(World& world, Subject subject);

  void read_game(const JsonValue& state, const JsonValue& saved);
  void read_replay(const JsonValue& replay);

 private:
  struct Frame {
    PlacedStop at;
    std::uint32_t registers;
    const JsonValue* source;
  };
  struct Thread {
    /// 0 for a replay's whose owner has gone.
    CoroutineId id = 0;
    const JsonValue* source = nullptr;
    std::vector<Frame> frames = {};
    /// Where its branches start.
    std::vector<std::uint32_t> branches = {};
  };

  NodeId read_node(const JsonValue& value) override;
  Slot read_task(const JsonValue& value) override;
  Slot read_name(const JsonValue& value, Type type) override;
  /// It is not `none`.
  NodeId read_some_node(const JsonValue& value, Type type = Type::node);
  /// Into the arena, which reading may move.
  void read_to(std::uint32_t offset, const JsonValue& value, Type type);

  NodeId make_node(const JsonValue& source);
  NodeId make_stand_in(ClassId class_id);
  void read_properties(NodeId node, const JsonValue& source);
  std::vector<Slot> read_property(const JsonValue& value, const Property& row);
  void read_vars(NodeId node, const JsonValue& source);
  void read_globals(const JsonValue& state, const JsonValue& saved);
  void read_bind(const JsonValue& source);

  void make_coroutines(const JsonValue& list);
  void begin_coroutine(Thread& thread, PlacedStop first);
  void begin_branch(Thread& thread, PlacedStop first);
  void add_frame(Thread& thread, const JsonValue& source);
  void call(Thread& thread, PlacedStop callee, NodeId self);
  void resume_coroutines();
  void resume_wait(const Thread& thread);
  void resume_join(const Thread& thread);
  void resume_await(const Thread& thread);
  void resume_tween(const Thread& thread, const JsonValue& tween);
  /// By the world's clock, which for a replay is not the one that it was written by.
  [[nodiscard]] double read_time(const Thread& thread, const JsonValue& time) const;

  World& world_;
  Subject subject_;
  SourceKeys keys_;
  /// By serial number. It is only looked up.
  std::unordered_map<std::uint64_t, NodeId> nodes_;
  std::map<std::uint64_t, NodeId> stand_ins_;
  std::vector<Thread> threads_;
  std::map<std::uint64_t, CoroutineId> ended_tasks_;
  Clocks written_clocks_;
};

}  // namespace phame

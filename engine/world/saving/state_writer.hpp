#pragma once

#include <unordered_map>

#include "world/saving/source_keys.hpp"
#include "world/saving/value_writer.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

/// Writes a game, or its replay. A node is known by its serial number, and a task by its place among the coroutines.
class StateWriter final : public ValueWriter {
 public:
  enum class Subject : bool { game, replay };

  StateWriter(World& world, Subject subject);

  JsonValue write_game();
  JsonValue write_replay();

 private:
  JsonValue write_node(NodeId node) override;
  JsonValue write_task(std::uint32_t task) override;
  JsonValue write_name(Slot value, Type type) override;

  JsonValue write_globals();
  JsonValue write_binds();
  /// All that have been mentioned, each after its parent and its elder siblings.
  JsonValue write_nodes();
  JsonValue write_whole_node(NodeId node);
  JsonValue write_properties(NodeId node);
  JsonValue write_property(NodeId node, const Property& row, std::span<const Slot> value);
  JsonValue write_vars(NodeId node);

  void list_coroutines();
  JsonValue write_coroutines();
  JsonValue write_frames(const Coroutine& coroutine);
  JsonValue write_frame(WayBack at, bool with_self);
  void write_wait(JsonValue& out, CoroutineId id);
  JsonValue write_tween(std::uint32_t chain);

  World& world_;
  Subject subject_;
  SourceKeys keys_;
  std::vector<bool> mentioned_;
  std::vector<NodeId> nodes_;
  /// Each owner's, oldest first, and then the branches, each after its parent.
  std::vector<CoroutineId> coroutines_;
  /// These three are only looked up.
  std::unordered_map<CoroutineId, std::size_t> positions_;
  std::unordered_map<CoroutineId, std::size_t> ended_tasks_;
  std::unordered_map<CoroutineId, double> timeouts_;
};

}  // namespace phame

#pragma once

#include "world/nodes/node_store.hpp"
#include "world/voices/voices.hpp"

namespace phame {

class Archive;
struct World;

/// Joins the voices to the world. Each is a node without a parent, which is on the stage until it ends.
class Sounds {
 public:
  explicit Sounds(World& world) : world_(world) {}

  /// `settings` are the first of the `voice_var`s. It may move the arena.
  NodeId play(Slot sound, std::array<Slot, 3> settings, bool looping, std::string_view bus);
  void stop(NodeId voice);

  /// Phase 2: moves on, and delivers `complete`.
  void advance();
  /// After phase 6.
  void end_tick();
  void end_scene();
  void describe(Archive& archive);

  [[nodiscard]] Voices& voices() { return voices_; }
  [[nodiscard]] const Voices& voices() const { return voices_; }

 private:
  /// Fills in what follows from its `voice` and `asset`, and the name of its bus.
  void complete(Play& play, std::string_view bus) const;
  void describe(Play& play, Archive& archive) const;
  [[nodiscard]] std::uint32_t bus_named(std::string_view name) const;
  void mark_ended(NodeId voice);
  void retire(NodeId voice);

  World& world_;
  Voices voices_;
};

}  // namespace phame

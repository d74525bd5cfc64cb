#pragma once

#include <vector>

#include "compile/program/bytecode.hpp"
#include "world/movement/carrying.hpp"
#include "world/movement/mover.hpp"

namespace phame {

class Archive;
class Hasher;

/// Moves nodes on maps, and keeps up with the maps' platforms so that they carry and push those nodes. It knows nothing
/// of a map until that is first asked, so that scenes without movement pay nothing.
class Platforms {
 public:
  explicit Platforms(World& world) : world_(world) {}

  Sides move(NodeId map, NodeId node, Vec2 by, std::optional<std::size_t> layer, bool drops);
  [[nodiscard]] bool on_ground(NodeId map, NodeId node, std::optional<std::size_t> layer);

  /// Call it when a node has been given its values.
  void note_made(NodeId node) {
    if (!crowds_.empty()) admit(node);
  }
  /// Call it after a write to a column or look, and then `catch_up` once the whole value is written.
  void note_store(NodeId node, Bank bank, std::uint32_t offset) {
    if (!crowds_.empty()) note_written(node, bank, offset);
  }
  void catch_up() {
    if (!changed_.empty()) follow_changed(false);
  }
  void note_reparented(NodeId node);
  /// Phase 2, after velocities and tweens, which do not say what they write.
  void advance();
  /// Phase 6. It drops the nodes that have left the stage, so it must run before their ids are freed.
  void settle();

  void hash(Hasher& hasher) const;
  /// The riders. Platforms and boxes follow from the nodes.
  void describe(Archive& archive);

 private:
  void describe(Crowd& crowd, Archive& archive) const;
  Crowd& crowd_of(NodeId map);
  void admit(NodeId node);
  void note_written(NodeId node, Bank bank, std::uint32_t offset);
  void follow_changed(bool swept);
  void follow_all(bool swept);
  /// Brings the node's entries up to date, and adds to `shifts_` if it is a platform that has moved.
  void follow(Crowd& crowd, NodeId node, bool swept);
  void follow(const Crowd& crowd, Rider& rider);
  void follow(const Crowd& crowd, Platform& platform, bool swept);
  void add_platform(Crowd& crowd, NodeId node, Solidity solidity);
  void end_round(Crowd& crowd);

  World& world_;
  /// Oldest map first.
  std::vector<Crowd> crowds_;
  // The rest is room to work in.
  std::vector<NodeId> changed_;
  std::vector<Shift> shifts_;
  std::vector<const Platform*> load_;
  Carrying::Room room_;
  std::uint64_t round_ = 1;
};

}  // namespace phame

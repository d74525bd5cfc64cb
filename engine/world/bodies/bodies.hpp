#pragma once

#include <optional>
#include <span>
#include <vector>

#include "assets/maps/tile_grid.hpp"
#include "world/bodies/body_frames.hpp"
#include "world/bodies/body_tree.hpp"

namespace phame {

class Archive;
class Hasher;
struct BodyFault;
struct World;

/// Rigid bodies and their joints. A node's properties are the truth: each tick reads them, steps, and writes them back.
class Bodies {
 public:
  struct RayHit {
    NodeId node = 0;
    LineHit hit{1, {0, 0}};
  };

  explicit Bodies(World& world) : world_(world) {}

  /// For every node, once it has its values, in a game that has bodies.
  void note_made(NodeId node);
  /// It is where its node now is, without having moved there.
  void note_snapped(NodeId node);
  /// Wakes what lies near a cell of a tilemap, or near any.
  void note_tiles_changed(NodeId map, std::optional<MapCell> cell = std::nullopt);
  void end_scene();

  // Velocities move all nodes alike. These two go around that, and take it back from dynamic bodies.
  void hold();
  void put_back();
  /// After tweens.
  void advance();

  // Points and vectors are the stage's. These throw for a node that has no body, and pass over one that has left.
  void apply_impulse(NodeId node, Vec2 impulse, std::optional<Vec2> at);
  void apply_force(NodeId node, Vec2 force, std::optional<Vec2> at, double torque = 0);
  [[nodiscard]] double mass(NodeId node) const;
  [[nodiscard]] bool is_asleep(NodeId node) const;
  [[nodiscard]] std::vector<NodeId> contacts(NodeId node) const;
  /// `ignored` is a list of layers.
  [[nodiscard]] RayHit cast_ray(Vec2 from, Vec2 to, Slot ignored);

  /// The nodes that it refers to, for the collector.
  [[nodiscard]] std::vector<NodeId> held() const;
  void hash(Hasher& hasher) const;
  void describe(Archive& archive);

 private:
  [[nodiscard]] BodyIndex index_of(NodeId node) const { return node < places_.size() ? places_[node] : no_body; }
  [[nodiscard]] BodyIndex required_index(NodeId node) const;
  /// A push must meet a body as its node is now, not as the last step left it. Null for one that no push moves.
  [[nodiscard]] RigidBody* caught_up(NodeId node);
  void list_places();
  void forget_removed();
  void wake_near(const Box& box);
  void wake(BodyIndex index);

  // node_reading.cpp
  [[noreturn]] void fail(NodeId node, const BodyFault& fault) const;
  [[nodiscard]] const Slot* record_of(NodeId node) const;
  [[nodiscard]] bool is_dynamic(NodeId node) const;
  [[nodiscard]] std::uint32_t layer_bits(Slot list) const;
  [[nodiscard]] BodyValues read_values(const RigidBody& body) const;
  [[nodiscard]] BodyForm read_form(const RigidBody& body, const BodyValues& values, const BodyFrame& own) const;
  [[nodiscard]] BodyFrame frame_of(NodeId node) const;
  [[nodiscard]] Stance stance_of(NodeId node) const;
  /// Refuses a body that begins as something that cannot have been meant.
  void check_start(const RigidBody& body, const BodyValues& values, const BodyForm& form) const;
  /// Brings a body up to date with its node. With no seconds, a kinematic one jumps.
  void read_body(RigidBody& body, const BodyFrame& parent, double seconds);
  void read_motion(RigidBody& body, const BodyFrame& parent, double seconds);
  void read_nodes(double seconds);
  void write_body(RigidBody& body, const BodyFrame& parent);
  void write_nodes();

  // joints.cpp
  [[nodiscard]] BodyIndex holder_of(NodeId joint) const;
  [[nodiscard]] JointFit fit_of(const RigidJoint& joint) const;
  void hold_joint(RigidJoint& joint) const;
  void read_joint(RigidJoint& joint);

  // contacts.cpp
  /// Emits the events that tell one list from the other, which it then replaces.
  void replace_touches(std::vector<Touch>& touches, std::vector<Touch> now, std::vector<Impact> impacts);
  void sense();

  World& world_;
  RigidState state_;
  /// By node.
  std::vector<BodyIndex> places_;
  BodyTree tree_;
  /// Where something has changed, so that sleepers must wake before the next step.
  std::vector<Box> disturbed_;
};

}  // namespace phame

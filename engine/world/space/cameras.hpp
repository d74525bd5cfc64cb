#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "base/random.hpp"
#include "world/space/placement.hpp"

namespace phame {

class Archive;
class Hasher;
class Space;

/// Moves the cameras on the stage, and answers what they show.
class Cameras {
 public:
  Cameras(NodeStore& nodes, const Space& space, std::uint64_t seed);

  /// Call it for each camera that is made.
  void add(NodeId camera);
  void clear();
  /// Throws the picture about by up to `strength` pixels, dying away over `seconds`. The stronger of two shakes wins.
  void shake(NodeId camera, double strength, double seconds);
  /// Phase 6. It also drops the cameras that have left the stage, so it must run before their ids are freed.
  void update(double game_dt, double real_dt, bool paused);

  /// The node that a camera `shows`, or 0 if there is none on the stage.
  [[nodiscard]] NodeId shown_by(NodeId camera) const;
  /// Throws a `RunError` if a camera would show itself, or there would be too many views. Call it when a `shows`
  /// has changed.
  void check_views() const;
  /// Does the same, if a camera that `shows` something has moved with the node.
  void note_reparented(NodeId node) const;

  /// The world point at its centre, kept within its limits.
  [[nodiscard]] Vec2 look_at(NodeId camera) const;
  /// Without the shake, which only drawing sees.
  [[nodiscard]] CameraPose pose(NodeId camera) const;
  /// What drawing adds to `look_at`.
  [[nodiscard]] Vec2 shake_offset(NodeId camera) const;
  /// Whether the last update jumped, so that drawing should not interpolate.
  [[nodiscard]] bool jumped(NodeId camera) const;
  /// How far ahead the followed node is, along each axis on which the camera is keeping pace with it; else 0.
  [[nodiscard]] Vec2 steady_lead(NodeId camera) const;
  /// The box around the part of the world that it shows.
  [[nodiscard]] Box view(NodeId camera) const;
  [[nodiscard]] Vec2 to_world(NodeId camera, Vec2 screen_point) const;

  /// Any node's local space on the screen. One that is seen only through `shows` is where the oldest camera shows it.
  [[nodiscard]] ScreenFrame screen_frame(NodeId node) const;
  /// The space that a node's children are in, given the node's own frame.
  [[nodiscard]] ScreenFrame children_frame(NodeId node, const ScreenFrame& own) const;

  void hash(Hasher& hasher) const;
  void describe(Archive& archive);
  /// For one on the stage.
  void describe(NodeId camera, Archive& archive);

 private:
  struct Shake {
    double strength = 0;
    double seconds = 0;
    double remaining = 0;
    /// In the screen's pixels.
    Vec2 offset{0, 0};

    [[nodiscard]] double amplitude() const { return remaining > 0 ? strength * (remaining / seconds) : 0; }
  };
  struct Camera {
    NodeId node = 0;
    bool is_new = true;
    bool jumped = false;
    Shake shake = {};
    /// Of the followed node over `look_at`. Only drawing depends on these two.
    Vec2 lead{0, 0};
    Vec2 steady_lead{0, 0};
  };

  [[nodiscard]] const Camera* find(NodeId camera) const;
  /// The node whose local space is a camera's world.
  [[nodiscard]] NodeId world_of(NodeId camera) const;
  void count_views(std::vector<NodeId>& path, int levels, std::uint64_t& count) const;
  void drop_departed();
  void follow(Camera& camera, double dt);
  void advance(Shake& shake, double dt);
  [[nodiscard]] Vec2 half_view(NodeId camera) const;
  [[nodiscard]] Vec2 within_limits(NodeId camera, Vec2 point) const;

  NodeStore* nodes_;
  const Space* space_;
  Random random_;
  /// Oldest first.
  std::vector<Camera> cameras_;
  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<NodeId, std::size_t> positions_;
};

}  // namespace phame

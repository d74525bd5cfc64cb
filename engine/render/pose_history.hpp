#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "world/space/placement.hpp"

namespace phame {

struct WorldView;

/// Where everything was one tick ago, so that a frame can be drawn between two ticks.
///
///     history.capture(game.view());
///     game.step();
///     renderer.draw(game.view(), drawable, &history, 0.25);
class PoseHistory {
 public:
  struct PastNode {
    Vec2 position;
    glm::vec2 scale;
    std::uint32_t turn;
    float alpha;
  };
  struct PastSolid {
    glm::dvec3 position;
    glm::dvec3 scale;
    glm::uvec3 turn;
  };
  struct PastCamera {
    NodeId node;
    CameraPose pose;
  };

  /// Call it just before a tick. Of several ticks in one frame, only the last needs it.
  void capture(const WorldView& view);

  /// By id.
  [[nodiscard]] std::span<const PastNode> nodes() const { return nodes_; }
  /// By id, and good for 3D nodes alone.
  [[nodiscard]] std::span<const PastSolid> solids() const { return solids_; }
  /// Null for one that was not on the stage.
  [[nodiscard]] const CameraPose* camera(NodeId node) const;

 private:
  std::vector<PastNode> nodes_;
  std::vector<PastSolid> solids_;
  /// In order of id.
  std::vector<PastCamera> cameras_;
};

}  // namespace phame

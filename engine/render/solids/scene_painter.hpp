#pragma once

#include <deque>

#include "render/brush.hpp"
#include "render/models/model_painter.hpp"
#include "render/passes.hpp"
#include "render/solids/mesh_painter.hpp"

namespace phame {

/// Makes a pass of each `scene3d`, and draws its picture as a box.
class ScenePainter {
 public:
  ScenePainter(DrawList& list, LookStyles& looks, Passes& passes) : list_(&list), looks_(&looks), passes_(&passes) {}

  void begin_frame(const WorldView& view, const PoseReader& poses);
  /// The brush starts at the node's top left.
  void paint(NodeId node, Vec2 size, const Brush& brush);
  /// By `Pass::scene`.
  [[nodiscard]] const SceneList& scene(std::uint32_t number) const { return scenes_[number]; }

 private:
  struct Light {
    /// From the eye to the edge of what it lights.
    double distance;
    std::size_t order;
    glm::vec4 place;
    glm::vec4 color;
  };

  void list_scene(NodeId node, double aspect, const Box& part, std::uint32_t sheet);
  /// `placement` is the parent's, from the eye. `is_turned` unless that only moves.
  void walk(NodeId parent, const Placement& placement, bool is_turned, const SolidPoses& poses);
  void add_light(const Slot* look, const Vec3& place);
  void choose_lights(SceneValues& values);

  DrawList* list_;
  LookStyles* looks_;
  Passes* passes_;
  const WorldView* view_ = nullptr;
  const PoseReader* poses_ = nullptr;
  /// Those from `count_` on are kept for their storage.
  std::deque<SceneList> scenes_;
  std::uint32_t count_ = 0;

  ViewVolume volume_;
  SolidBatcher batcher_;
  MeshPainter meshes_{batcher_, *looks_};
  ModelPainter models_{batcher_, *list_};
  std::vector<Light> lights_;
};

}  // namespace phame

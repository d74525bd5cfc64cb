#pragma once

#include "render/canvas_painter.hpp"
#include "render/child_order.hpp"
#include "render/leaf_painter.hpp"
#include "render/maps/map_painter.hpp"
#include "render/pattern_painter.hpp"
#include "render/render_textures.hpp"
#include "render/solids/scene_painter.hpp"
#include "render/widget_painter.hpp"

namespace phame {

/// Walks the tree, and turns what can be seen into a draw list and the uploads to the atlas that it needs.
class FrameBuilder {
 public:
  /// What the list is drawn over.
  enum class Ground : bool { background, any };

  explicit FrameBuilder(int max_atlas_side) : atlas_(max_atlas_side) {}
  FrameBuilder(const FrameBuilder&) = delete;
  FrameBuilder& operator=(const FrameBuilder&) = delete;

  void build(const WorldView& view, const Viewport& viewport, const PoseReader& poses,
             Ground ground = Ground::background);
  /// Builds no picture of the stage, but only the render textures that accumulate, and `also` if it is not 0.
  void build_textures(const WorldView& view, const PoseReader& poses, NodeId also);
  /// For a renderer that has no shader for a `TilePass` or a polygon.
  void draw_only_boxes() {
    maps_.draw_tiles_as_boxes();
    canvases_.draw_polygons_as_boxes();
  }

  [[nodiscard]] const DrawList& list() const { return list_; }
  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  [[nodiscard]] std::span<const TilePass> tile_passes() const { return maps_.passes(); }
  [[nodiscard]] const Passes& passes() const { return passes_; }
  [[nodiscard]] const SceneList& scene(const Pass& pass) const { return scenes_.scene(pass.scene); }
  [[nodiscard]] const Layer& filtered_stage() const { return filters_.filtered_stage(); }
  /// The passes that must be drawn before the list. That of `also` comes first.
  [[nodiscard]] std::span<const std::uint32_t> wanted() const { return wanted_; }

  /// A node from elsewhere in the tree, whether or not it is visible, as if `around` were its parent's.
  void paint_apart(NodeId node, Inherited around);
  /// A node and its children, without its filters.
  void paint_placed(NodeId node, Inherited own);

 private:
  void begin(const WorldView& view, const PoseReader& poses);
  void finish();
  void paint_children(NodeId parent, const Inherited& inherited);
  void paint_node(NodeId node, const Inherited& parent);
  void paint_shown(NodeId camera, const Inherited& world);
  void paint_box(NodeId node, const Inherited& own);
  void paint_text(NodeId node, const Inherited& own);
  void paint_canvas(NodeId node, const Inherited& own);
  /// In the node's colour, from its top left.
  [[nodiscard]] Brush brush_for(NodeId node, const Inherited& own) const;

  DrawList list_;
  Atlas atlas_;
  ChildOrder order_;
  LookStyles looks_{list_, atlas_, rendered_};
  Passes passes_{list_, looks_};
  FilterPainter filters_{*this, list_, looks_, passes_};
  RenderTextures rendered_{passes_, filters_};
  ScenePainter scenes_{list_, looks_, passes_};
  std::vector<std::uint32_t> wanted_;
  /// How many calls of `paint_children` are under way.
  std::size_t depth_ = 0;
  PatternPainter patterns_{list_, looks_};
  PathPainter paths_{list_, atlas_};
  TextPainter text_{list_, atlas_, paths_};
  CanvasPainter canvases_{list_, looks_, paths_, text_};
  WidgetPainter widgets_{list_, looks_, text_};
  MapPainter maps_{list_, atlas_, looks_, patterns_, text_};
  // Set during `build`.
  const WorldView* view_ = nullptr;
  const PoseReader* poses_ = nullptr;
  std::uint64_t views_left_ = 0;
};

}  // namespace phame

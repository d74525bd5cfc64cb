#pragma once

#include <vector>

#include "render/look_styles.hpp"
#include "render/text_painter.hpp"
#include "world/canvas/canvas_drawings.hpp"

namespace phame {

/// Draws what a canvas's `draw` steps asked for.
class CanvasPainter {
 public:
  CanvasPainter(DrawList& list, LookStyles& looks, PathPainter& paths, TextPainter& text)
      : list_(&list), looks_(&looks), paths_(&paths), text_(&text) {}

  /// The brush's colour tints the whole.
  void paint(const CanvasDrawing& drawing, const Brush& brush);
  /// For a renderer that lacks the shader for polygons.
  void draw_polygons_as_boxes() { only_boxes_ = true; }

 private:
  void paint_polygon(std::span<const Vec2> points, const Brush& brush);
  void paint_text(std::string_view text, const CanvasShape& shape, Brush brush);

  DrawList* list_;
  LookStyles* looks_;
  PathPainter* paths_;
  TextPainter* text_;
  TextShaper shaper_;
  TextLayout layout_;
  std::vector<Edge> edges_;
  bool only_boxes_ = false;
};

}  // namespace phame

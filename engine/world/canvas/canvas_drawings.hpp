#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

/// One `draw_…` call, in the canvas's space from its top left.
struct CanvasShape {
  enum class Kind : std::uint8_t { line, rect, circle, polygon, image, rendered, text };

  Kind kind;
  /// A line's start, a circle's centre, else the top left.
  Vec2 at{0, 0};
  /// A line's end, or a rectangle's size.
  Vec2 extent{0, 0};
  /// A line's width, a circle's radius, or a text's font size.
  double measure = 0;
  Color color{1, 1, 1, 1};
  /// A polygon's run of `points`, a text's run of `texts`, an image's texture and frame, or a render texture.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// What one canvas drew in the last tick.
struct CanvasDrawing {
  std::vector<CanvasShape> shapes;
  std::vector<Vec2> points;
  std::string texts;
};

using CanvasDrawings = std::map<NodeId, CanvasDrawing>;

}  // namespace phame

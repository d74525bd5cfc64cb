#pragma once

#include <cstdint>
#include <vector>

#include "world/canvas/canvas_drawings.hpp"

namespace phame {

struct World;

/// Runs each canvas's `draw` steps at the end of a tick, and keeps what they drew.
class Canvases {
 public:
  explicit Canvases(World& world) : world_(world) {}

  void add(NodeId canvas) { canvases_.push_back(canvas); }
  /// It also forgets those that have left the stage.
  void draw();
  /// Adds a shape to the canvas that is being drawn, and returns its drawing.
  CanvasDrawing& add_shape(const CanvasShape& shape);
  [[nodiscard]] const CanvasDrawings& drawings() const { return drawings_; }

 private:
  World& world_;
  /// Oldest first.
  std::vector<NodeId> canvases_;
  CanvasDrawings drawings_;
  CanvasDrawing* current_ = nullptr;
  std::uint64_t calls_ = 0;
};

}  // namespace phame

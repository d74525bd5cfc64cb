#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "compile/program/program.hpp"
#include "world/canvas/canvas_drawings.hpp"

namespace phame {

struct World;

/// Runs each canvas's `draw` steps at the end of a tick, and keeps what they drew.
class Canvases {
 public:
  explicit Canvases(World& world) : world_(world) {}

  void add(NodeId canvas) { canvases_.push_back({canvas}); }
  /// It also forgets those that have left the stage.
  void draw();
  /// Adds a shape to the canvas that is being drawn, and returns its drawing.
  CanvasDrawing& add_shape(const CanvasShape& shape);
  [[nodiscard]] const CanvasDrawings& drawings() const { return drawings_; }

 private:
  struct Canvas {
    NodeId node;
    /// Those of its inputs when it was last drawn.
    std::vector<std::uint64_t> values = {};
    bool are_known = false;
  };

  /// Whether it would draw what it drew last.
  bool is_unchanged(Canvas& canvas);

  World& world_;
  /// Oldest first.
  std::vector<Canvas> canvases_;
  std::map<ClassId, std::optional<std::vector<StoredPlace>>> inputs_by_class_;
  std::vector<std::uint64_t> values_;
  CanvasDrawings drawings_;
  CanvasDrawing* current_ = nullptr;
  std::uint64_t calls_ = 0;
};

}  // namespace phame

#include "world/canvas/canvases.hpp"

#include "world/world.hpp"

namespace phame {

void Canvases::draw() {
  std::erase_if(canvases_, [this](NodeId canvas) {
    if (!world_.nodes.on_stage(canvas)) drawings_.erase(canvas);
    return !world_.nodes.on_stage(canvas);
  });
  calls_ = 0;
  for (const NodeId canvas : canvases_) {
    current_ = &drawings_[canvas];
    current_->shapes.clear();
    current_->points.clear();
    current_->texts.clear();
    for (const FunctionId steps : world_.class_of(canvas).draws) world_.interpreter.call(steps, canvas);
  }
}

CanvasDrawing& Canvases::add_shape(const CanvasShape& shape) {
  check_limit(++calls_, limits::draw_calls);
  current_->shapes.push_back(shape);
  return *current_;
}

}  // namespace phame

#include "world/canvas/canvases.hpp"

#include <utility>

#include "world/canvas/draw_inputs.hpp"
#include "world/world.hpp"

namespace phame {

bool Canvases::is_unchanged(Canvas& canvas) {
  const auto [known, is_new] = inputs_by_class_.try_emplace(world_.nodes.record(canvas.node).class_id);
  auto& inputs = known->second;
  if (is_new) inputs = find_draw_inputs(world_.program, world_.class_of(canvas.node));
  const bool were_known =
      std::exchange(canvas.are_known, inputs && read_draw_inputs(world_, canvas.node, *inputs, values_));
  if (!canvas.are_known) return false;
  values_.swap(canvas.values);
  return were_known && values_ == canvas.values;
}

void Canvases::draw() {
  std::erase_if(canvases_, [this](const Canvas& canvas) {
    if (!world_.nodes.on_stage(canvas.node)) drawings_.erase(canvas.node);
    return !world_.nodes.on_stage(canvas.node);
  });
  calls_ = 0;
  for (Canvas& canvas : canvases_) {
    if (is_unchanged(canvas)) continue;
    current_ = &drawings_[canvas.node];
    current_->shapes.clear();
    current_->points.clear();
    current_->texts.clear();
    for (const FunctionId steps : world_.class_of(canvas.node).draws) world_.interpreter.call(steps, canvas.node);
  }
}

CanvasDrawing& Canvases::add_shape(const CanvasShape& shape) {
  check_limit(++calls_, limits::draw_calls);
  current_->shapes.push_back(shape);
  return *current_;
}

}  // namespace phame

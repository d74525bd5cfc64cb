#include "render/canvas_painter.hpp"

#include <cmath>

#include "render/convex_painter.hpp"

namespace phame {

void CanvasPainter::paint(const CanvasDrawing& drawing, const Brush& brush) {
  const std::uint32_t space = list_->add_space(brush.to_pixels);
  list_->spend(drawing.shapes.size() * drawing_cost::look);
  Brush pen = brush;
  const auto paint_box = [&](const Style& style, Vec2 at, double angle) {
    const double area = style.size().x * style.size().y * brush.to_pixels.determinant();
    const std::uint32_t mixing = list_->use(style.material(), pen.blend, pen.clip, area);
    list_->add({at, {1, 1}, to_turn(angle), to_tint(pen.color), looks_->add(style) | mixing, space});
  };
  // A pixel of margin keeps smooth edges, and boxes that are thinner than one.
  const Box seen{brush.clip.box().min - 1.0, brush.clip.box().max + 1.0};
  const auto shows = [&](Vec2 a, Vec2 b, double reach) {
    const Box box = Box::between(a, b);
    return brush.to_pixels.apply(Box{box.min - reach, box.max + reach}).overlaps(seen);
  };

  for (const CanvasShape& shape : drawing.shapes) {
    pen.color = brush.color * shape.color;
    switch (shape.kind) {
      case CanvasShape::Kind::line: {
        const Vec2 along = shape.extent - shape.at;
        const double half = shape.measure / 2;
        if (!(half > 0) || !shows(shape.at, shape.extent, half)) break;
        const Box box{{0, -half}, {std::hypot(along.x, along.y), half}};
        paint_box(Style(box, style_flag::snapped), shape.at, std::atan2(along.y, along.x));
        break;
      }
      case CanvasShape::Kind::rect:
        if (!shows(shape.at, shape.at + shape.extent, 0)) break;
        paint_box(Style({{0, 0}, shape.extent}, style_flag::snapped), shape.at, 0);
        break;
      case CanvasShape::Kind::circle:
        if (!(shape.measure > 0) || !shows(shape.at, shape.at, shape.measure)) break;
        paint_box(Style({Vec2(-shape.measure), Vec2(shape.measure)}, style_flag::ellipse), shape.at, 0);
        break;
      case CanvasShape::Kind::image: {
        if (shape.first == 0) break;
        const Picture& picture = looks_->picture(shape.first, shape.count);
        if (!shows(shape.at, shape.at + picture.size, 0)) break;
        paint_box(Style(picture.within({{0, 0}, picture.size}), looks_->image_flags(), picture.cell), shape.at, 0);
        break;
      }
      case CanvasShape::Kind::rendered:
        if (const Picture* picture = looks_->picture_of(node_slot(shape.first))) {
          paint_box(Style({{0, 0}, picture->size}, looks_->image_flags(), picture->cell), shape.at, 0);
        }
        break;
      case CanvasShape::Kind::polygon:
        paint_polygon(std::span(drawing.points).subspan(shape.first, shape.count), pen);
        break;
      case CanvasShape::Kind::text:
        paint_text(std::string_view(drawing.texts).substr(shape.first, shape.count), shape, pen);
        break;
    }
  }
}

void CanvasPainter::paint_polygon(std::span<const Vec2> points, const Brush& brush) {
  if (!only_boxes_ && paint_convex(*list_, points, brush)) return;
  edges_.clear();
  for (std::size_t i = 0; i < points.size(); ++i) edges_.push_back({points[i], points[(i + 1) % points.size()]});
  paths_->fill(edges_, brush);
}

void CanvasPainter::paint_text(std::string_view text, const CanvasShape& shape, Brush brush) {
  list_->spend(text.size() * drawing_cost::text_byte);
  shaper_.lay_out(text, {.font_size = shape.measure}, layout_);
  brush.to_pixels.offset = brush.to_pixels.apply(shape.at);
  text_->paint(layout_, layout_.characters, brush);
}

}  // namespace phame

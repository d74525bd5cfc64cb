#include "world/builtins/builtins.hpp"
#include "world/pictures/frames.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Kind = CanvasShape::Kind;

/// So that all canvases together hold no more than a few hundred megabytes of a tick's drawing.
constexpr std::uint64_t effort_of_a_kept_byte = 4;

}  // namespace

void builtin::draw_line(const Call& call) {
  const Slot* in = call.arguments;
  call.world.canvases.add_shape({Kind::line, read_vec2(in), read_vec2(in + 2), call.number(8), read_color(in + 4)});
}

void builtin::draw_rect(const Call& call) {
  const Slot* in = call.arguments;
  call.world.canvases.add_shape({Kind::rect, read_vec2(in), read_vec2(in + 2), 0, read_color(in + 4)});
}

void builtin::draw_circle(const Call& call) {
  const Slot* in = call.arguments;
  call.world.canvases.add_shape({Kind::circle, read_vec2(in), {0, 0}, call.number(2), read_color(in + 3)});
}

void builtin::draw_polygon(const Call& call) {
  const std::vector<Slot>& slots = call.world.heap.list(call.arguments[0]).items;
  call.world.nodes.effort().add(slots.size() * sizeof(Slot) * effort_of_a_kept_byte);
  CanvasDrawing& drawing =
      call.world.canvases.add_shape({.kind = Kind::polygon, .color = read_color(call.arguments + 1)});
  check_limit(drawing.points.size() + slots.size() / 2, limits::list_length);
  drawing.shapes.back().first = static_cast<std::uint32_t>(drawing.points.size());
  drawing.shapes.back().count = static_cast<std::uint32_t>(slots.size() / 2);
  for (std::size_t i = 0; i < slots.size(); i += 2) drawing.points.push_back(read_vec2(&slots[i]));
}

void builtin::draw_image(const Call& call) {
  if (!call.arguments[0].flag()) return;
  if (call.arguments[0].is(Tag::node)) {
    const NodeId node = call.arguments[0].index();
    if (call.world.nodes.on_stage(node)) {
      call.world.canvases.add_shape({.kind = Kind::rendered, .at = read_vec2(call.arguments + 1), .first = node});
    }
    return;
  }
  const std::uint32_t texture = call.arguments[0].integer();
  call.world.canvases.add_shape({.kind = Kind::image,
                                 .at = read_vec2(call.arguments + 1),
                                 .first = texture,
                                 .count = frame_index(call.world, texture, call.arguments[3])});
}

void builtin::draw_text(const Call& call) {
  const Slot* in = call.arguments;
  const std::string_view text = call.world.heap.text(in[0]);
  check_limit(text.size(), limits::shown_bytes);
  call.world.nodes.effort().add(text.size() * effort_of_a_kept_byte);
  CanvasDrawing& drawing =
      call.world.canvases.add_shape({Kind::text, read_vec2(in + 1), {0, 0}, call.number(7), read_color(in + 3)});
  check_limit(drawing.texts.size() + text.size(), limits::text_bytes);
  drawing.shapes.back().first = static_cast<std::uint32_t>(drawing.texts.size());
  drawing.shapes.back().count = static_cast<std::uint32_t>(text.size());
  drawing.texts += text;
}

}  // namespace phame

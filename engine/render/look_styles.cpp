#include "render/look_styles.hpp"

#include <cmath>

namespace phame {
namespace {

using Route = LookStyle::Route;

Decoration quad_decoration(const Slot* look) {
  const Color fill = read_color(look + look_offset("color"));
  const Slot* given = look + look_offset(NodeKind::quad, "color_to");
  Color fill_to = fill;
  for (int i = 0; i < Color::length(); ++i) {
    if (!given[i].is(Tag::unset)) fill_to[i] = given[i].number;
  }
  return {.fill = fill,
          .fill_to = fill_to,
          .gradient_angle = look[look_offset(NodeKind::quad, "gradient_angle")].number,
          .stroke_color = read_color(look + look_offset(NodeKind::quad, "stroke_color")),
          .stroke = look[look_offset(NodeKind::quad, "stroke")].number};
}

Decoration circle_decoration(const Slot* look) {
  const Color fill = read_color(look + look_offset("color"));
  return {.fill = fill,
          .fill_to = fill,
          .stroke_color = read_color(look + look_offset(NodeKind::circle, "stroke_color")),
          .stroke = look[look_offset(NodeKind::circle, "stroke")].number};
}

Route route_of_box(const Slot* look) {
  if (look[look_offset("skew_x")].number != 0 || look[look_offset("skew_y")].number != 0) return Route::own_space;
  const Slot* anchor = look + look_offset("anchor");
  const bool anchored = !anchor[0].is(Tag::unset) || !anchor[1].is(Tag::unset);
  return anchored || read_vec2(look + look_offset("parallax")) != Vec2(1, 1) ? Route::shifted : Route::plain;
}

}  // namespace

void LookStyles::begin_frame(const WorldView& view) {
  view_ = &view;
  image_flags_ = style_flag::snapped | (view.window.pixel_art ? style_flag::nearest | style_flag::hard_edges : 0);
  frame_key_ += std::uint64_t{1} << 32U;
  last_style_ = 0;
}

std::uint32_t LookStyles::add(const Style& style) {
  const std::span<const Texel> texels = style.texels();
  // The flags come early and settle the length, so the comparison never runs past the last style.
  const bool same = last_style_ != 0 && std::equal(texels.begin(), texels.end(), list_->table().begin() + last_style_);
  if (!same) last_style_ = list_->add_to_table(texels);
  return last_style_;
}

void LookStyles::derive(NodeId node, LookStyle& out) {
  const Slot* look = view_->nodes.look(node);
  out.key = frame_key_ | view_->nodes.look_id(node);
  out.route = Route::none;
  out.style = 0;
  if (!look[look_offset("visible")].flag()) return;
  switch (view_->nodes.kind(node)) {
    case NodeKind::quad:
    case NodeKind::circle:
    case NodeKind::image: derive_box(node, look, out); break;
    case NodeKind::text:
    case NodeKind::canvas: out.route = Route::own_space; break;
    case NodeKind::group:
    case NodeKind::camera: break;
  }
}

void LookStyles::derive_box(NodeId node, const Slot* look, LookStyle& out) {
  const Box box = local_box(look, view_->space.size(node));
  const std::uint32_t flips = (look[look_offset("flip_x")].flag() ? style_flag::flip_x : 0) |
                              (look[look_offset("flip_y")].flag() ? style_flag::flip_y : 0);
  const Color color = read_color(look + look_offset("color"));
  const auto take = [&](const Style& style, const Color& tint) {
    const Vec2 far = greatest(greatest(box.min, box.max), -least(box.min, box.max));
    out.reach = std::sqrt(far.x * far.x + far.y * far.y);
    out.alpha = unit(tint.a);
    out.rgb = tint_rgb(tint);
    out.style = add(style);
    out.material = style.material();
    out.blend = read_blend(look);
    out.route = route_of_box(look);
  };
  // A shape of one colour carries it in the tint, so that many colours can share a style.
  const auto take_shape = [&](std::uint32_t flags, double corner_radius, const Decoration& decoration) {
    if (decoration.stroke > 0 || decoration.fill_to != color) {
      take(Style(box, flags | flips, corner_radius, decoration), Color(1));
    } else {
      take(Style(box, (flags | flips) & ~style_flag::dithered, corner_radius), color);
    }
  };

  const NodeKind kind = view_->nodes.kind(node);
  if (kind == NodeKind::quad) {
    const std::uint32_t dither = look[look_offset(NodeKind::quad, "dither")].flag() ? style_flag::dithered : 0;
    take_shape(style_flag::snapped | dither, look[look_offset(NodeKind::quad, "corner_radius")].number,
               quad_decoration(look));
  } else if (kind == NodeKind::circle) {
    take_shape(style_flag::ellipse, 0, circle_decoration(look));
  } else if (const std::uint32_t texture = look[look_offset(NodeKind::image, "texture")].integer()) {
    take(Style(box, image_flags_ | flips, cell(texture)), color);
  }
}

}  // namespace phame

#include "render/look_styles.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "render/render_textures.hpp"

namespace phame {
namespace {

using Route = LookStyle::Route;

bool same_but_for_color(const Slot* a, const Slot* b, int size) {
  static_assert(look_offset("visible") == look_offset("color") + 4, "only these two are skipped");
  std::uint64_t differences = 0;
  for (int i = 0; i < look_offset("color"); ++i) differences |= a[i].bits() ^ b[i].bits();
  if (differences != 0) return false;
  constexpr int rest = look_offset("visible") + 1;
  return std::memcmp(a + rest, b + rest, (size - rest) * sizeof(Slot)) ==
         0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

bool is_decorated_quad(const Slot* look) {
  const Slot* color_to = look + look_offset(NodeKind::quad, "color_to");
  return look[look_offset(NodeKind::quad, "stroke")].number > 0 ||
         std::any_of(color_to, color_to + Color::length(), [](Slot slot) { return !slot.is(Tag::unset); });
}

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
  forget_styles();
  if (collisions_ > recent_.size() / 4 && recent_bits_ < most_recent_bits) recent_.resize(1U << ++recent_bits_);
  collisions_ = 0;
}

const LookStyle& LookStyles::derive_and_keep(NodeId node, LookStyle& entry) {
  if (view_->nodes.record(node).owns_look) {
    derive(node, unshared_);
    return unshared_;
  }
  collisions_ += (entry.key ^ frame_key_) >> 32U == 0 ? 1 : 0;
  derive(node, entry);
  entry.key = frame_key_ | view_->nodes.look_id(node);
  return entry;
}

const LookStyle& LookStyles::find_even_if_hidden(NodeId node) {
  if (view_->nodes.look(node)[look_offset("visible")].flag()) return find(view_->nodes.look_id(node), node);
  derive(node, hidden_, true);
  return hidden_;
}

const Picture* LookStyles::picture_of(Slot texture, Cut cut) {
  if (texture.is(Tag::node)) return rendered_->picture(texture.index());
  return texture_asset(texture) != 0 ? &picture(texture.integer(), 0, cut) : nullptr;
}

void LookStyles::forget_styles() {
  frame_key_ += std::uint64_t{1} << 32U;
  last_style_ = 0;
  tinted_kind_ = NodeKind::group;
}

std::uint32_t LookStyles::add(const Style& style) {
  const std::span<const Texel> texels = style.texels();
  // The flags come early and settle the length, so the comparison never runs past the last style.
  const bool same = last_style_ != 0 && std::equal(texels.begin(), texels.end(), list_->table().begin() + last_style_);
  if (!same) last_style_ = list_->add_to_table(texels);
  return last_style_;
}

[[gnu::flatten]] void LookStyles::derive(NodeId node, LookStyle& out, bool even_if_hidden) {
  const Slot* look = view_->nodes.look(node);
  out.route = Route::none;
  out.style = 0;
  if (!look[look_offset("visible")].flag() && !even_if_hidden) return;
  switch (view_->nodes.kind(node)) {
    case NodeKind::quad:
    case NodeKind::circle:
    case NodeKind::movie_clip: derive_box(node, look, out); break;
    case NodeKind::image:
      if (is_sliced(look)) out.route = Route::own_space;
      if (!is_sliced(look)) derive_box(node, look, out);
      break;
    case NodeKind::tiled_image:
    case NodeKind::particles:
    case NodeKind::text:
    case NodeKind::camera:
    case NodeKind::scene3d:
    case NodeKind::tilemap:
    case NodeKind::canvas: out.route = Route::own_space; break;
    default:
      if (is_ui(view_->nodes.kind(node))) out.route = Route::own_space;
  }
  if (look[look_offset("filters")].flag()) out.route = Route::own_space;
}

void LookStyles::derive_box(NodeId node, const Slot* look, LookStyle& out) {
  const NodeKind kind = view_->nodes.kind(node);
  const Color color = read_color(look + look_offset("color"));
  const auto tint = [&out](const Color& with) {
    out.alpha = unit(with.a);
    out.rgb = tint_rgb(with);
  };
  // Most nodes that have a look of their own took it for a colour.
  if (kind == tinted_kind_ && same_but_for_color(look, tinted_look_, look_size(kind))) {
    out = tinted_;
    return tint(color);
  }

  const Box box = local_box(look, view_->space.size(node));
  const std::uint32_t flips = (look[look_offset("flip_x")].flag() ? style_flag::flip_x : 0) |
                              (look[look_offset("flip_y")].flag() ? style_flag::flip_y : 0);
  const auto take = [&](const Style& style) {
    const Vec2 far = greatest(greatest(box.min, box.max), -least(box.min, box.max));
    out.reach = std::sqrt(far.x * far.x + far.y * far.y);
    out.area = box.size().x * box.size().y;
    out.style = add(style);
    out.material = style.material();
    out.blend = read_blend(look);
    out.route = route_of_box(look);
  };
  // A box of one colour carries it in the tint, so that many colours can share a style.
  const auto take_tinted = [&](const Style& style) {
    take(style);
    tinted_look_ = look;
    tinted_kind_ = kind;
    tinted_ = out;
    tint(color);
  };
  const auto take_decorated = [&](const Style& style) {
    take(style);
    tint(Color(1));
  };

  if (kind == NodeKind::quad) {
    const std::uint32_t flags = style_flag::snapped | flips;
    const double radius = look[look_offset(NodeKind::quad, "corner_radius")].number;
    if (!is_decorated_quad(look)) return take_tinted(Style(box, flags, radius));
    const std::uint32_t dither = look[look_offset(NodeKind::quad, "dither")].flag() ? style_flag::dithered : 0;
    take_decorated(Style(box, flags | dither, radius, quad_decoration(look)));
  } else if (kind == NodeKind::circle) {
    if (!(look[look_offset(NodeKind::circle, "stroke")].number > 0))
      return take_tinted(Style(box, style_flag::ellipse));
    take_decorated(Style(box, style_flag::ellipse, 0, circle_decoration(look)));
  } else if (const Picture* shown = shown_picture(look)) {
    const Box part = shown->within(box, (flips & style_flag::flip_x) != 0, (flips & style_flag::flip_y) != 0);
    take_tinted(Style(part, image_flags_ | flips, shown->cell));
  }
}

}  // namespace phame

#include "world/space/space.hpp"

#include <optional>

#include "assets/assets.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/space/placement.hpp"
#include "world/space/stage_boxes.hpp"
#include "world/space/text_layouts.hpp"
#include "world/tilemaps/tilemaps.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/values/heap.hpp"

namespace phame {
namespace {

constexpr int size_at = look_offset("size");
constexpr int hitbox_at = look_offset("hitbox");

const Font* font_of(const Slot* look, const Assets& assets) {
  const Slot font = look[look_offset(NodeKind::text, "font")];
  return font.number >= 1 ? &assets.font(font.integer()) : nullptr;
}

TextStyle text_style(const Slot* look, const Assets& assets) {
  const double align = look[look_offset(NodeKind::text, "align")].number;
  return {.font_size = look[look_offset(NodeKind::text, "font_size")].number,
          .wrap_width = look[look_offset(NodeKind::text, "wrap_width")].number,
          .line_spacing = look[look_offset(NodeKind::text, "line_spacing")].number,
          .align = align > 0 ? static_cast<Align>(align) : Align::left,
          .font = font_of(look, assets)};
}

}  // namespace

Space::Space(NodeStore& nodes, const Heap& heap, const Assets& assets, Tilemaps* tilemaps)
    : nodes_(&nodes),
      heap_(&heap),
      assets_(&assets),
      tilemaps_(tilemaps),
      text_layouts_(std::make_shared<TextLayouts>()) {}

void Space::set_stage(NodeId stage, Vec2 size) {
  stage_ = stage;
  stage_size_ = size;
  nodes_->note_change(stage, watch::properties);
}

Vec2 Space::size(NodeId node) const {
  if (node == stage_) return stage_size_;
  const Slot* given = nodes_->look(node) + size_at;
  return wholly_given(given) ? read_vec2(given) : given_or(given, natural_size(node));
}

Vec2 Space::natural_size(NodeId node) const {
  const Slot* look = nodes_->look(node);
  switch (nodes_->kind(node)) {
    case NodeKind::scene3d:
    case NodeKind::render_texture:
    case NodeKind::camera: return stage_size_;
    case NodeKind::circle: return Vec2{2 * look[look_offset(NodeKind::circle, "radius")].number};
    case NodeKind::text: return ui_sizes_.stretched(*this, node);
    case NodeKind::tilemap: return tilemaps_->of(node).size();
    case NodeKind::image:
    case NodeKind::tiled_image:
    case NodeKind::movie_clip: {
      if (look[texture_at].is(Tag::node)) return size(look[texture_at].index());
      const ShownFrame shown = shown_frame(look, *assets_);
      if (shown.texture == 0) return {0, 0};
      const TextureFrame& frame = assets_->texture(shown.texture).frames()[shown.index];
      return {frame.width, frame.height};
    }
    default: return is_ui(nodes_->kind(node)) ? ui_sizes_.stretched(*this, node) : Vec2{0, 0};
  }
}

bool Space::clips_children(NodeId node) const {
  if (nodes_->look(node)[look_offset("clip")].flag() || nodes_->kind(node) == NodeKind::scroll_panel) return true;
  return nodes_->kind(node) == NodeKind::camera && (size(node).x < stage_size_.x || size(node).y < stage_size_.y);
}

Box Space::box(NodeId node) const { return node == 0 ? Box{} : local_box(nodes_->look(node), size(node)); }

bool Space::hitbox_follows_children(NodeId node) const {
  if (nodes_->kind(node) != NodeKind::group || node == stage_) return false;
  const Slot* look = nodes_->look(node);
  return !wholly_given(look + size_at) && !(wholly_given(look + hitbox_at) && wholly_given(look + hitbox_at + 2));
}

Box Space::children_box(NodeId node) const {
  const Box own = box(node);
  std::optional<Box> all;
  for (const NodeId child : nodes_->children(node, 2 * Effort::placing)) {
    if (child == 0 || nodes_->kind(child) == NodeKind::render_texture) continue;
    const Box hitbox = local_hitbox(child);
    if (hitbox.min == hitbox.max) continue;
    const Box placed = local_transform(read_pose(*nodes_, child), nodes_->look(child), box(child), own).apply(hitbox);
    all = all ? all->united(placed) : placed;
  }
  return all.value_or(Box{});
}

Box Space::hitbox(NodeId node) const {
  const Slot* look = nodes_->look(node);
  Vec2 corner{0, 0};
  Vec2 extent = size(node);
  if (hitbox_follows_children(node)) {
    // Along an axis on which a group has no size, its top left is its pivot.
    const Box children = children_box(node);
    for (int axis = 0; axis < 2; ++axis) {
      if (!look[size_at + axis].is(Tag::unset)) continue;
      corner[axis] = children.min[axis];
      extent[axis] = children.size()[axis];
    }
  }
  corner = given_or(look + hitbox_at, corner);
  return {corner, corner + given_or(look + hitbox_at + 2, extent)};
}

Box Space::local_hitbox(NodeId node) const { return hitbox(node).moved(box(node).min); }

Box Space::stage_box(NodeId node) const { return StageBoxes(*this).place(node).box; }

Vec2 Space::stage_position(NodeId node) const {
  const NodeId parent = nodes_->parent(node);
  return to_stage(parent, read_pose(*nodes_, node).position + anchor_point(nodes_->look(node), box(parent)));
}

Affine Space::into_parent(NodeId node) const {
  nodes_->effort().add(Effort::placing);
  if (node == stage_ || nodes_->kind(node) == NodeKind::camera) return {};
  return local_transform(read_pose(*nodes_, node), nodes_->look(node), box(node), box(nodes_->parent(node)));
}

Affine Space::stage_transform(NodeId node) const {
  if (node == 0 || node == stage_) return {};
  return stage_transform(nodes_->parent(node)) * into_parent(node);
}

Affine Space::transform_between(NodeId from, NodeId to) const {
  if (from == to) return {};
  Affine up_from;
  Affine up_to;
  while (from != to) {
    if (from != 0 && nodes_->record(from).depth >= nodes_->record(to).depth) {
      up_from = into_parent(from) * up_from;
      from = nodes_->parent(from);
    } else {
      up_to = into_parent(to) * up_to;
      to = nodes_->parent(to);
    }
  }
  const Affine axes{up_to.x_axis, up_to.y_axis};
  return {axes.undo(up_from.x_axis), axes.undo(up_from.y_axis), up_to.undo(up_from.offset)};
}

const TextLayout& Space::text_layout(NodeId node) const {
  const Slot* look = nodes_->look(node);
  if (const NodeKind kind = nodes_->kind(node); is_widget(kind)) {
    const WidgetText shown = widget_text(kind, look, *heap_, font_of(look, *assets_));
    return text_layouts_->of(node, shown.text, shown.style, nodes_->effort());
  }
  return text_layouts_->of(node, heap_->text(look[look_offset(NodeKind::text, "text")]), text_style(look, *assets_),
                           nodes_->effort());
}

void Space::drop_text_layout(NodeId node) {
  if (nodes_->kind(node) == NodeKind::text || is_widget(nodes_->kind(node))) text_layouts_->forget(node);
}

void Space::forget(NodeId node) {
  drop_text_layout(node);
  if (nodes_->kind(node) == NodeKind::tilemap) tilemaps_->forget(node);
}

}  // namespace phame

#include <glm/common.hpp>
#include <utility>

#include "render/filters/filter_painter.hpp"
#include "render/filters/frames.hpp"
#include "render/frame_builder.hpp"

// The part of `FilterPainter` that paints masks and the maps of `displace`.

namespace phame {
namespace {

consteval int map_setting(std::string_view name) {
  const int offset = look_offset(NodeKind::mask, name);
  return std::array{offset}.at(offset == look_offset(NodeKind::displace, name) ? 0 : 1);
}

}  // namespace

Layer FilterPainter::paint_map(const Job& job, NodeId filter, const Surface& within, const Box& area) {
  const Slot* look = view_->nodes.look(filter);
  const NodeId node = look[map_setting("node")].index();
  const bool has_node = view_->nodes.on_stage(node);
  const Slot texture = look[map_setting("texture")];
  if (!has_area(area) || (!has_node && !texture.flag())) return {};

  const Vec2 grain(1 / std::clamp(look[map_setting("scale_factor")].number, 1.0 / 256, 1.0));
  const Box covered = on_grid(area.moved(-within.space.box.min), grain).moved(within.space.box.min);
  const Layer map{passes_->add(Pass::Kind::boxes, glm::round(covered.size() / grain), Pass::Life::cached), covered,
                  grain};
  const Affine to_map = scaling(1.0 / grain, -covered.min / grain);
  const Pixels size = (*passes_)[map.sheet].size;
  const Clip clip{{0, 0}, size};
  const Box box = to_map.apply(within.space.box);

  passes_->begin_list(map.sheet);
  if (const Picture* picture = looks_->picture_of(texture, Cut::whole)) {
    // Its edges go out to whole texels, so that a coarse mask does not fade there.
    const Style style(on_grid(box), looks_->image_flags(), picture->cell);
    list_->use(style.material(), Blend::normal, clip, static_cast<double>(size.x) * size.y);
    list_->add({{0, 0}, {1, 1}, 0, to_tint(Color(1)), looks_->add(style), DrawList::pixel_space});
  }
  if (has_node) {
    const ScreenFrame frame = seen_through(frame_for_map(job, node, within), to_map);
    const FilterSpace space{box, within.space.density / grain};
    const Surface outer = std::exchange(surface_, {view_->nodes.parent(node), frame, space, clip, size});
    tree_->paint_apart(node, {.frame = frame, .alpha = 1, .blend = Blend::normal, .clip = clip, .world = nullptr});
    surface_ = outer;
  }
  passes_->end_list(map.sheet);
  return map;
}

ScreenFrame FilterPainter::frame_for_map(const Job& job, NodeId node, const Surface& within) const {
  const NodeStore& nodes = view_->nodes;
  const NodeId parent = nodes.parent(node);
  // Beside the filtered node, it is drawn where that is, even through a camera that only shows the two.
  if (!within.space.is_internal && job.node != within.root) {
    if (const auto frame = frame_below(nodes.parent(job.node), job.around, parent)) return *frame;
  }
  if (const auto frame = frame_below(within.root, within.frame, parent)) return *frame;
  const FilterSpace& space = within.space;
  return {.to_screen = scaling(space.density, space.box.min), .box = {{0, 0}, space.box.size() / space.density}};
}

std::optional<ScreenFrame> FilterPainter::frame_below(NodeId ancestor, const ScreenFrame& frame, NodeId node) const {
  if (node == 0) return std::nullopt;
  if (node == ancestor) return frame;
  const NodeStore& nodes = view_->nodes;
  const std::optional<ScreenFrame> above = frame_below(ancestor, frame, nodes.parent(node));
  if (!above) return std::nullopt;
  const ScreenFrame own =
      above->child(poses_->placement(node, poses_->read<true>(node)), nodes.look(node), view_->space.size(node));
  return nodes.kind(node) == NodeKind::camera ? own.through_camera(poses_->camera(node)) : own;
}

}  // namespace phame

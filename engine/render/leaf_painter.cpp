#include "render/leaf_painter.hpp"

#include <cmath>

#include "base/prefetch.hpp"

namespace phame {
namespace {

/// Where each node has a look of its own, they are more than the cache holds, and are asked for this many nodes ahead.
constexpr int lookahead = 12;

void prefetch_look(const Slot* look) {
  constexpr int slots_in_cache_line = 8;
  for (int i = 0; i < look_size(NodeKind::quad); i += slots_in_cache_line) prefetch(look + i);
}

}  // namespace

Vec2 half_view(const Affine& to_pixels, const Clip& clip) {
  // A pixel of margin keeps smooth edges, and boxes that are thinner than one.
  const Vec2 half = clip.box().size() / 2.0 + 1.0;
  return Vec2(std::abs(to_pixels.y_axis.y) * half.x + std::abs(to_pixels.y_axis.x) * half.y,
              std::abs(to_pixels.x_axis.y) * half.x + std::abs(to_pixels.x_axis.x) * half.y) /
         std::abs(to_pixels.determinant());
}

LeafPainter::LeafPainter(DrawList& list, LookStyles& looks, const NodeStore& nodes, const PoseReader& poses,
                         const Inherited& parent)
    : list_(&list), looks_(&looks), nodes_(&nodes), poses_(&poses), parent_(&parent) {
  const Affine& to_pixels = parent.frame.to_screen;
  const Box seen = parent.clip.box();
  pixel_area_ = std::abs(to_pixels.determinant());
  centre_ = to_pixels.undo(seen.centre());
  half_view_ = half_view(to_pixels, parent.clip);
  space_ = list.add_space({to_pixels.x_axis, to_pixels.y_axis, seen.centre()});
}

std::size_t LeafPainter::paint(std::span<const NodeId> siblings) {
  return poses_->interpolates() ? paint_all<true>(siblings) : paint_all<false>(siblings);
}

Vec2 LeafPainter::shift(const Slot* look) const {
  const ScreenFrame& frame = parent_->frame;
  const Vec2 parallax = frame.parallax_offset(read_vec2(look + look_offset("parallax")));
  return anchor_point(look, frame.box) + Affine{frame.to_screen.x_axis, frame.to_screen.y_axis}.undo(parallax);
}

template <bool interpolated>
std::size_t LeafPainter::paint_all(std::span<const NodeId> siblings) {
  const NodeStore& nodes = *nodes_;
  const PoseReader poses = *poses_;
  const Vec2 half_view = half_view_;
  const std::uint32_t space = space_;
  Instance* out = list_->reserve(siblings.size());
  const NodeId* at = siblings.data();
  const NodeId* const end = at + siblings.size();

  while (at != end) {
    if (*at == 0) {
      ++at;
      continue;
    }
    if (nodes.has_children(*at)) break;
    if (end - at > lookahead) prefetch_look(nodes.look(at[lookahead]));
    const std::uint32_t look_id = nodes.look_id(*at);
    const LookStyle& look = looks_->find(look_id, *at);
    if (look.route == LookStyle::Route::own_space) break;
    if (look.route == LookStyle::Route::none) {
      ++at;
      continue;
    }

    const Vec2 centre = look.route == LookStyle::Route::shifted ? centre_ - shift(nodes.look(*at)) : centre_;
    // The first of a run stands for the size of all.
    const double area = look.area * pixel_area_ * nodes.get(Column::scale_x, *at) * nodes.get(Column::scale_y, *at);
    const std::uint32_t style =
        look.style | list_->use(look.material, inherit(look.blend, parent_->blend), parent_->clip, area);
    const std::uint32_t rgb = look.rgb;
    const double alpha = look.alpha * parent_->alpha;
    const double reach = look.reach;
    do {
      const DrawnPose pose = poses.read<interpolated>(*at);
      const glm::vec2 scale = pose.scale;
      const std::uint32_t tint = rgb | tint_alpha(pose.alpha * alpha);
      const Vec2 limit = half_view + reach * std::max(std::abs(pose.scale.x), std::abs(pose.scale.y));
      // Whether a node is seen, or is a gap, cannot be predicted, so each is written and only then kept or not.
      const auto add = [&](NodeId node, Vec2 position) {
        *out = {position, scale, pose.turn, tint, style, space};
        const bool seen = std::max(std::abs(position.x) - limit.x, std::abs(position.y) - limit.y) < 0;
        out += static_cast<int>(seen) & static_cast<int>(node != 0);
      };
      add(*at, pose.position - centre);
      const std::uint64_t mould = nodes.mould(*at++);
      if (mould == 0) continue;
      for (; at != end && std::min<std::uint64_t>(*at, nodes.mould(*at) ^ mould) == 0; ++at) {
        add(*at, poses.position<interpolated>(*at) - centre);
      }
    } while (at != end && std::min(*at, nodes.look_id(*at) ^ look_id) == 0 && !nodes.has_children(*at));
    list_->commit(out);
  }
  return at - siblings.data();
}

}  // namespace phame

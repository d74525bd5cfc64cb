#include "world/space/stage_boxes.hpp"

#include "base/vectorise.hpp"
#include "world/space/placement.hpp"

namespace phame {
namespace {

PHAME_VECTORISED void place_run(const StageBoxes::Basis& shared, const double* __restrict xs,
                                const double* __restrict ys, std::size_t begin, std::size_t end,
                                BoxBlock& __restrict out) {
  const StageBoxes::Basis basis = shared;
  for (std::size_t group = begin; group < end; group += BoxBlock::lanes) {
    for (std::size_t lane = 0; lane < BoxBlock::lanes; ++lane) {
      const std::size_t i = group + lane;
      const Box box = basis.place({xs[i], ys[i]}).box;
      out.left[i] = box.min.x;
      out.top[i] = box.min.y;
      out.right[i] = box.max.x;
      out.bottom[i] = box.max.y;
    }
  }
}

}  // namespace

void StageBoxes::place_each(std::span<const NodeId> nodes, BoxBlock& out) {
  BoxBlock::Values xs;
  BoxBlock::Values ys;
  for (std::size_t end = 0; end < nodes.size();) {
    const std::size_t begin = end;
    if (!is_like_last(nodes[begin])) adapt_to(nodes[begin]);
    // No mould has all its bits set, and so none matches a node that has none.
    const std::uint64_t mould = nodes_->mould(nodes[begin]) != 0 ? nodes_->mould(nodes[begin]) : ~std::uint64_t{0};
    do {
      xs[end] = x_[nodes[end]].number;
      ys[end] = y_[nodes[end]].number;
    } while (++end < nodes.size() && (nodes_->mould(nodes[end]) == mould || is_like_last(nodes[end])));
    std::fill_n(&xs[end], BoxBlock::lanes, 0);
    std::fill_n(&ys[end], BoxBlock::lanes, 0);
    place_run(basis_, xs.data(), ys.data(), begin, end, out);
  }
}

void StageBoxes::adapt_to(NodeId node) {
  const Slot* look = nodes_->look(node);
  if (nodes_->parent(node) != parent_) {
    parent_ = nodes_->parent(node);
    basis_.parent_transform = space_->stage_transform(parent_);
    parent_box_ = space_->box(parent_);
    look_id_ = no_look;
  }
  if (nodes_->look_id(node) != look_id_) {
    basis_.anchor = anchor_point(look, parent_box_);
    box_ = space_->box(node);
    hitbox_ = space_->local_hitbox(node);
    look_id_ = space_->hitbox_follows_children(node) ? no_look : nodes_->look_id(node);
  }
  last_rotation_ = rotation_[node];
  last_scale_x_ = scale_x_[node];
  last_scale_y_ = scale_y_[node];
  const Affine parent_axes{basis_.parent_transform.x_axis, basis_.parent_transform.y_axis};
  const Vec2 scale{last_scale_x_.number, last_scale_y_.number};
  basis_.about_pivot = (parent_axes * pivot_transform(last_rotation_.number, scale, look, box_)).apply(hitbox_);
}

}  // namespace phame

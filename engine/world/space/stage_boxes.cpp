#include "world/space/stage_boxes.hpp"

#include "base/vectorise.hpp"
#include "world/space/placement.hpp"

namespace phame {
namespace {

PHAME_VECTORISED void place_run(const StageBoxes::Basis& shared, const Slot* __restrict xs, const Slot* __restrict ys,
                                std::size_t begin, std::size_t end, BoxBlock& __restrict out) {
  const StageBoxes::Basis basis = shared;
  for (std::size_t group = begin; group < end; group += BoxBlock::lanes) {
    for (std::size_t lane = 0; lane < BoxBlock::lanes; ++lane) {
      const std::size_t i = group + lane;
      const Box box = basis.place({xs[i].number, ys[i].number}).box;
      out.left[i] = box.min.x;
      out.top[i] = box.min.y;
      out.right[i] = box.max.x;
      out.bottom[i] = box.max.y;
    }
  }
}

}  // namespace

void StageBoxes::find_columns() {
  x_ = nodes_->column(Column::x);
  y_ = nodes_->column(Column::y);
  rotation_ = nodes_->column(Column::rotation);
  scale_x_ = nodes_->column(Column::scale_x);
  scale_y_ = nodes_->column(Column::scale_y);
}

void StageBoxes::renew() {
  find_columns();
  // A mould's look is never written, so all that may have changed for it is its parent.
  if (mould_ != no_mould &&
      (parent_ == space_->stage() ||
       (space_->stage_transform(parent_) == basis_.parent_transform && space_->box(parent_) == parent_box_))) {
    return;
  }
  mould_ = no_mould;
  parent_ = 0;
  parent_box_ = {};
  basis_.parent_transform = {};
  look_id_ = no_look;
}

void StageBoxes::place_each(std::span<const NodeId> nodes, BoxBlock& out) {
  std::array<Slot, BoxBlock::capacity + BoxBlock::lanes> xs;
  std::array<Slot, BoxBlock::capacity + BoxBlock::lanes> ys;
  for (std::size_t end = 0; end < nodes.size();) {
    const std::size_t begin = end;
    if (!is_like_last(nodes[begin])) adapt_to(nodes[begin]);
    do {
      xs[end] = x_[nodes[end]];
      ys[end] = y_[nodes[end]];
    } while (++end < nodes.size() && is_like_last(nodes[end]));
    std::fill_n(&xs[end], BoxBlock::lanes, Slot{});
    std::fill_n(&ys[end], BoxBlock::lanes, Slot{});
    place_run(basis_, xs.data(), ys.data(), begin, end, out);
  }
}

bool StageBoxes::place_alike(std::span<const NodeId> nodes, const Slot* xs, const Slot* ys, BoxBlock& out) {
  const std::uint64_t mould = nodes_->mould(nodes.front());
  if (mould == 0) return false;
  std::uint64_t differences = 0;
#pragma GCC unroll 8
  for (const NodeId node : nodes) differences |= nodes_->mould(node) ^ mould;
  if (differences != 0) return false;
  if (mould != mould_) adapt_to(nodes.front());
  place_run(basis_, xs, ys, 0, nodes.size(), out);
  return true;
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
  mould_ = nodes_->mould(node) != 0 ? nodes_->mould(node) : no_mould;
  last_rotation_ = rotation_[node];
  last_scale_x_ = scale_x_[node];
  last_scale_y_ = scale_y_[node];
  const Affine parent_axes{basis_.parent_transform.x_axis, basis_.parent_transform.y_axis};
  const Vec2 scale{last_scale_x_.number, last_scale_y_.number};
  basis_.about_pivot = (parent_axes * pivot_transform(last_rotation_.number, scale, look, box_)).apply(hitbox_);
}

}  // namespace phame

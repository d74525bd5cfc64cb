#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "world/space/space.hpp"

namespace phame {

/// Where a node lies in stage space.
struct Placed {
  Box box;
  Vec2 pivot{0, 0};
};

/// Many boxes, laid out for vector loops. Those take whole groups of `lanes`, and may run on into the spare one.
struct BoxBlock {
  static constexpr std::size_t capacity = 256;
  static constexpr std::size_t lanes = 16;
  using Values = std::array<double, capacity + lanes>;

  Values left;
  Values top;
  Values right;
  Values bottom;

  [[nodiscard]] Box box(std::size_t i) const { return {{left[i], top[i]}, {right[i], bottom[i]}}; }
};

/// Places one node after another in stage space. Nodes in a row often differ only in position, so it keeps the rest
/// from the last one; no node may change while it is in use.
class StageBoxes {
 public:
  explicit StageBoxes(const Space& space) : space_(&space), nodes_(&space.nodes()) { find_columns(); }

  /// Makes it good for use again after nodes have changed, but not the stage's size or the ids in use.
  void renew();

  Placed place(NodeId node) {
    if (!is_like_last(node)) adapt_to(node);
    return basis_.place({x_[node].number, y_[node].number});
  }
  /// The boxes that `place` gives, for up to `BoxBlock::capacity` nodes.
  void place_each(std::span<const NodeId> nodes, BoxBlock& out);
  /// The same from positions that have been fetched. False, with nothing done, unless the nodes have one mould.
  bool place_alike(std::span<const NodeId> nodes, const Slot* xs, const Slot* ys, BoxBlock& out);

  /// All that places a node, but for its position.
  struct Basis {
    Affine parent_transform;
    Vec2 anchor{0, 0};
    Box about_pivot;

    [[nodiscard]] Placed place(Vec2 position) const {
      const Vec2 pivot = parent_transform.apply(position + anchor);
      return {about_pivot.moved(pivot), pivot};
    }
  };

 private:
  static constexpr std::uint32_t no_look = ~0U;
  static constexpr std::uint64_t no_mould = ~std::uint64_t{0};

  [[nodiscard]] bool is_like_last(NodeId node) const {
    if (nodes_->mould(node) == mould_) return true;
    return ((nodes_->look_id(node) ^ look_id_) | (nodes_->parent(node) ^ parent_) |
            (rotation_[node].bits() ^ last_rotation_.bits()) | (scale_x_[node].bits() ^ last_scale_x_.bits()) |
            (scale_y_[node].bits() ^ last_scale_y_.bits())) == 0;
  }
  void find_columns();
  void adapt_to(NodeId node);

  const Space* space_;
  const NodeStore* nodes_;
  const Slot* x_ = nullptr;
  const Slot* y_ = nullptr;
  const Slot* rotation_ = nullptr;
  const Slot* scale_x_ = nullptr;
  const Slot* scale_y_ = nullptr;

  std::uint64_t mould_ = no_mould;

  NodeId parent_ = 0;
  Box parent_box_;

  std::uint32_t look_id_ = no_look;
  Box box_;
  Box hitbox_;

  Slot last_rotation_;
  Slot last_scale_x_;
  Slot last_scale_y_;

  Basis basis_;
};

}  // namespace phame

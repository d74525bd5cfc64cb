#pragma once

#include "world/movement/mover.hpp"
#include "world/space/space.hpp"

namespace phame {

/// A node's hitbox as a map sees it, measured from the map's top left. The node may be anywhere in the tree.
class MapBody {
 public:
  MapBody(const Space& space, NodeId map, NodeId node);

  [[nodiscard]] Box box() const { return body_.box(); }
  /// Never so thin that it could slip between two tiles.
  [[nodiscard]] MovedBody body() const;
  /// Where the zero of its parent's space lies.
  [[nodiscard]] Vec2 parent_origin() const { return from_parent_.offset; }
  /// The `position` that puts the body's pivot there.
  [[nodiscard]] Vec2 position_for(Vec2 pivot) const;

 private:
  Affine from_parent_;
  Vec2 position_;
  MovedBody body_;
};

inline bool is_finite(const Box& box) { return std::isfinite(box.size().x + box.size().y); }

}  // namespace phame

#pragma once

#include <optional>
#include <span>

#include "render/look_styles.hpp"
#include "render/pose_reader.hpp"

namespace phame {

/// What a node hands down to its children.
struct Inherited {
  /// Its `to_screen` leads to the drawable's pixels.
  ScreenFrame frame;
  double alpha;
  Blend blend;
  Clip clip;
  /// The space of the nearest camera's children, else the stage's. Particles live there.
  const ScreenFrame* world;
  /// The middle of the nearest camera, in the drawable.
  std::optional<Vec2> view_centre = {};
};

/// Half the size of the box, in a space, around what a clip lets be seen.
Vec2 half_view(const Affine& to_pixels, const Clip& clip);

/// The fast path: culls and packs the children of one node that are plain boxes with no children of their own. No
/// matrix is multiplied and no sine taken; the vertex shader does both.
class LeafPainter {
 public:
  LeafPainter(DrawList& list, LookStyles& looks, const NodeStore& nodes, const PoseReader& poses,
              const Inherited& parent);

  /// Paints up to the first node that needs more, and returns how many it passed.
  std::size_t paint(std::span<const NodeId> siblings);

 private:
  template <bool interpolated>
  std::size_t paint_all(std::span<const NodeId> siblings);
  /// What a look's anchor and parallax add to a position.
  [[nodiscard]] Vec2 shift(const Slot* look) const;

  DrawList* list_;
  LookStyles* looks_;
  const NodeStore* nodes_;
  const PoseReader* poses_;
  const Inherited* parent_;
  /// The box around what can be seen, in the parent's space. Positions are packed from its centre, so that floats are
  /// as exact far out in a world as near its origin.
  Vec2 centre_;
  Vec2 half_view_;
  /// Of a unit square of the parent's space.
  double pixel_area_;
  std::uint32_t space_;
};

}  // namespace phame

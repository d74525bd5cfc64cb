#pragma once

#include "render/filters/layers.hpp"

// What each type of filter makes of a layer.

namespace phame {

/// Where a chain of filters works.
struct FilterSpace {
  /// The node's box, or the target's.
  Box box;
  /// Pixels to one unit of the filters' settings.
  Vec2 density{1, 1};
  bool is_internal = false;
};

/// One use of one filter.
struct FilterUse {
  NodeKind kind;
  const Slot* look;
  const FilterSpace& space;
  /// Nothing outside this is needed of the result.
  Box limit;
  /// Of a `mask` or `displace`.
  Layer map = {};
  /// Of a `shader`.
  const ShaderValues* authored = nullptr;
};

/// How far, in pixels, it carries what it is given.
Vec2 filter_reach(NodeKind kind, const Slot* look, const FilterSpace& space);

/// The pixels that it makes of a layer.
Box filtered_area(const FilterUse& use, const Layer& layer);

Layer apply_filter(const FilterUse& use, Layer layer, Passes& passes);

}  // namespace phame

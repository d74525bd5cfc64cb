#pragma once

#include <cstdint>

#include "base/slot.hpp"
#include "schema/node_types.hpp"

namespace phame {

/// In the look of every type for which `shows_frame` holds.
inline constexpr int texture_at = look_offset(NodeKind::image, "texture");
inline constexpr int frame_at = look_offset(NodeKind::image, "frame");
static_assert(look_offset(NodeKind::tiled_image, "frame") == frame_at &&
              look_offset(NodeKind::movie_clip, "frame") == frame_at &&
              look_offset(NodeKind::particles, "frame") == frame_at);

struct ShownFrame {
  /// 0 for none.
  std::uint32_t texture = 0;
  std::uint32_t index = 0;
};

inline ShownFrame shown_frame(const Slot* look) {
  return {look[texture_at].number >= 1 ? look[texture_at].integer() : 0, 0};
}

}  // namespace phame

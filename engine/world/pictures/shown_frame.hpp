#pragma once

#include <algorithm>
#include <cstdint>

#include "assets/assets.hpp"
#include "base/slot.hpp"
#include "schema/node_types.hpp"

namespace phame {

/// In the look of every type for which `shows_frame` holds.
inline constexpr int texture_at = look_offset(NodeKind::image, "texture");
inline constexpr int frame_at = look_offset(NodeKind::image, "frame");
static_assert(look_offset(NodeKind::tiled_image, "frame") == frame_at &&
              look_offset(NodeKind::movie_clip, "frame") == frame_at &&
              look_offset(NodeKind::particles, "frame") == frame_at);

/// A `texture` is an asset's number, or refers to a `render_texture` node, for which this gives 0.
inline std::uint32_t texture_asset(Slot texture) { return texture.number >= 1 ? texture.integer() : 0; }

struct ShownFrame {
  /// 0 for none, or for a render texture.
  std::uint32_t texture = 0;
  std::uint32_t index = 0;
};

/// A tween may take `frame` past either end. A marker, which is not a number, counts as 0.
inline ShownFrame shown_frame(const Slot* look, const Assets& assets) {
  if (!(look[texture_at].number >= 1)) return {};
  const std::uint32_t texture = look[texture_at].integer();
  const double frame = look[frame_at].number;
  if (!(frame >= 1)) return {texture, 0};
  const auto last = static_cast<double>(assets.texture(texture).frames().size() - 1);
  return {texture, static_cast<std::uint32_t>(std::min(frame, last))};
}

}  // namespace phame

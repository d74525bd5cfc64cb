#pragma once

#include <array>

namespace phame {

/// The mixer works in pieces of this many frames, whatever the device asks for: under 3 ms at 48 kHz.
inline constexpr int block_frames = 128;

using MonoBlock = std::array<float, block_frames>;

struct StereoBlock {
  MonoBlock left{};
  MonoBlock right{};
};

}  // namespace phame

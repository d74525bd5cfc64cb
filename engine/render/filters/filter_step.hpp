#pragma once

#include <array>

#include "render/shader_values.hpp"

namespace phame {

/// One shader, run for every pixel of a pass. Filters are made of these.
struct FilterStep {
  /// With what each keeps in `values`. `a` and `b` are the inputs, and offsets are in their texture coordinates.
  enum class Shader : std::uint8_t {
    copy,
    /// Lays `a` over 0: a colour.
    backed,
    /// Copies, and is clear outside `a`.
    frame,
    /// Averages four samples. 0: the offset to each.
    shrink,
    /// Averages sixteen samples. 0: the step between them.
    average,
    /// Copies without smoothing.
    blocks,
    /// 0: one texel along the axis, the centre's weight, how many pairs follow. Then for each: its distance, its
    /// weight.
    blur,
    /// As `shrink`, of what is bright. 0: the offset, the threshold, and one over what lies above it.
    brights,
    /// Adds `b`. 0: its strength.
    shine,
    /// Lays `a` over the shape of `b`. 0: the colour, 1: the strength.
    underlay,
    /// 0 to 3: the columns, 4: the alpha.
    color_matrix,
    /// 0: how far `b` moves `a`.
    displace,
    /// 0: what `b` keeps where it is clear, and where it is opaque.
    mask,
    /// `a` is `uTexture` and `b` is `uOriginal`. 0: `uPass`.
    authored,
  };
  struct Input {
    /// 0 if there is none.
    std::uint32_t sheet = 0;
    /// A pixel's centre times `xy`, plus `zw`, is the place to sample.
    glm::vec4 mapping{0};
  };
  static constexpr int value_count = 8;

  Shader shader = Shader::copy;
  std::array<Input, 2> inputs{};
  std::array<glm::vec4, value_count> values{};
  ShaderValues authored{};
};

}  // namespace phame

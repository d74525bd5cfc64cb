#pragma once

#include <span>

#include "render/passes.hpp"

namespace phame {

/// A picture on its way through a chain of filters. Lengths are in the chain's pixels.
///
/// It is sampled with its edges clamped. So a side that stands for the edge of the screen goes on for ever, and any
/// other ends in a line of clear texels; no picture needs room for the filters that come after it.
struct Layer {
  /// 0 for none.
  std::uint32_t sheet = 0;
  /// What its texels cover.
  Box area;
  /// The size of one.
  Vec2 grain{1, 1};
  /// False if it lacks those clear texels.
  bool is_framed = true;

  [[nodiscard]] Layer moved(Vec2 by) const { return {sheet, area.moved(by), grain, is_framed}; }
};

inline Box grown(const Box& box, Vec2 by) { return {box.min - by, box.max + by}; }
inline Box common_part(const Box& a, const Box& b) { return {greatest(a.min, b.min), least(a.max, b.max)}; }
inline bool has_area(const Box& box) { return box.min.x < box.max.x && box.min.y < box.max.y; }
/// Out to multiples of `step`, rounding error forgiven.
Box on_grid(const Box& box, Vec2 step = Vec2(1));

/// Makes layers from layers.
class LayerMaker {
 public:
  explicit LayerMaker(Passes& passes) : passes_(&passes) {}

  /// `area` is a whole number of `grain`s.
  Layer run(FilterStep::Shader shader, const Box& area, Vec2 grain, const Layer& a, const Layer& b,
            std::span<const glm::vec4> values);
  Layer run(FilterStep::Shader shader, const Box& area, const Layer& a, const Layer& b,
            std::initializer_list<glm::vec4> values) {
    return run(shader, area, Vec2(1), a, b, values);
  }

  /// A Gaussian blur that is right within `limit`. It is worked out at a size at which sigma is a few texels, so its
  /// cost hardly depends on that, and the result is left at that size.
  Layer blurred(Layer layer, Vec2 sigma, const Box& limit);

  /// How far a blur reaches.
  static constexpr double sigmas = 3;
  /// The size of the texels at which `blurred` works.
  static Vec2 grain_for(Vec2 sigma);

 private:
  Layer shrunk(const Layer& layer, Vec2 grain);
  Layer blurred_along(const Layer& layer, int axis, double sigma, const Box& limit);

  Passes* passes_;
};

}  // namespace phame

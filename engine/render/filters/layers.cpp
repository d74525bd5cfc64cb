#include "render/filters/layers.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace phame {
namespace {

/// In texels. Below this, stretching the result would show its grid.
constexpr double least_sigma = 1.75;

}  // namespace

Box on_grid(const Box& box, Vec2 step) {
  constexpr double forgiven = 1e-3;
  return {glm::floor((box.min + forgiven) / step) * step, glm::ceil((box.max - forgiven) / step) * step};
}

Layer LayerMaker::run(FilterStep::Shader shader, const Box& area, Vec2 grain, const Layer& a, const Layer& b,
                      std::span<const glm::vec4> values) {
  const std::uint32_t sheet = passes_->add(Pass::Kind::filter, Pixels(glm::round(area.size() / grain)));
  Pass& pass = (*passes_)[sheet];
  FilterStep& step = pass.step;
  step.shader = shader;
  std::fill(std::ranges::copy(values, step.values.begin()).out, step.values.end(), glm::vec4(0));
  pass.content.add(static_cast<std::uint64_t>(shader));
  pass.content.add_bytes(std::as_bytes(values));
  for (int i = 0; i < 2; ++i) {
    const Layer& from = i == 0 ? a : b;
    FilterStep::Input& input = step.inputs[i] = {from.sheet};
    if (from.sheet != 0) input.mapping = {grain / from.area.size(), (area.min - from.area.min) / from.area.size()};
    pass.content.add_bytes(std::as_bytes(std::span(&input.mapping, 1)));
    passes_->read(sheet, from.sheet);
  }
  return {sheet, area, grain};
}

Vec2 LayerMaker::grain_for(Vec2 sigma) {
  const auto side = [](double one) { return std::exp2(std::floor(std::log2(std::max(one / least_sigma, 1.0)))); };
  return {side(sigma.x), side(sigma.y)};
}

Layer LayerMaker::blurred(Layer layer, Vec2 sigma, const Box& limit) {
  const Vec2 grain = greatest(grain_for(sigma), layer.grain);
  while (layer.grain != grain) layer = shrunk(layer, least(grain, layer.grain * 4.0));
  for (int axis = 0; axis < 2; ++axis) {
    // Variances add. Averaging into a texel has brought some, and stretching the result will bring more.
    const double side = grain[axis];
    const double brought = side > 1 ? side * side / 4 : 0;
    const double left = std::sqrt(std::max(sigma[axis] * sigma[axis] - brought, 0.0)) / side;
    // Less than this changes no pixel.
    if (left > 0.25) layer = blurred_along(layer, axis, left, limit);
  }
  return layer;
}

Layer LayerMaker::shrunk(const Layer& layer, Vec2 grain) {
  // The outermost texels hold only what lies past the edge, so clamping them gives what clamping the original would.
  const Box area = on_grid(grown(layer.area, grain - layer.grain), grain);
  // A smooth sample is the average of two texels each way.
  const Vec2 offset = greatest(grain / 2.0 - layer.grain, Vec2(0)) / layer.area.size();
  const auto shader = offset == Vec2(0) ? FilterStep::Shader::copy : FilterStep::Shader::shrink;
  return run(shader, area, grain, layer, {}, std::array{glm::vec4(offset, 0, 0)});
}

Layer LayerMaker::blurred_along(const Layer& layer, int axis, double sigma, const Box& limit) {
  constexpr int most_pairs = FilterStep::value_count - 1;
  const int reach = std::min(static_cast<int>(std::ceil(sigmas * sigma)), 2 * most_pairs);
  const auto weight = [&](int texel) { return texel > reach ? 0 : std::exp(-texel * texel / (2 * sigma * sigma)); };
  double sum = 1;
  for (int texel = 1; texel <= reach; ++texel) sum += 2 * weight(texel);

  // One smooth sample, placed between two texels, weighs both.
  std::array<glm::vec4, FilterStep::value_count> values{};
  const int pairs = (reach + 1) / 2;
  for (int pair = 1; pair <= pairs; ++pair) {
    const double both = weight(2 * pair - 1) + weight(2 * pair);
    values[pair] = {2 * pair - 1 + weight(2 * pair) / both, both / sum, 0, 0};
  }
  Vec2 along(0);
  along[axis] = layer.grain[axis];
  values[0] = {along / layer.area.size(), 1 / sum, pairs};

  // The pass after this one still reads what lies outside the limit across this axis.
  Box area = grown(layer.area, along * static_cast<double>(reach));
  const Box wanted = on_grid(grown(limit, layer.grain * 0.5), layer.grain);
  area.min[axis] = std::clamp(wanted.min[axis], area.min[axis], area.max[axis] - along[axis]);
  area.max[axis] = std::clamp(wanted.max[axis], area.min[axis] + along[axis], area.max[axis]);
  return run(FilterStep::Shader::blur, area, layer.grain, layer, {}, values);
}

}  // namespace phame

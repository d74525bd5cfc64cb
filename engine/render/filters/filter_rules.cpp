#include "render/filters/filter_rules.hpp"

#include <glm/common.hpp>

#include "render/filters/color_matrix.hpp"

namespace phame {
namespace {

using Step = FilterStep::Shader;

constexpr int radius_at = look_offset(NodeKind::blur, "radius");
static_assert(look_offset(NodeKind::glow, "radius") == radius_at &&
              look_offset(NodeKind::bloom, "radius") == radius_at &&
              look_offset(NodeKind::drop_shadow, "radius") == radius_at);

/// A length that is far past any screen is as good as a longer one.
Vec2 in_pixels(Vec2 length, const FilterSpace& space) { return glm::clamp(length * space.density, -1e5, 1e5); }

Vec2 sigma_of(const Slot* look, const FilterSpace& space) {
  return in_pixels(Vec2(std::max(look[radius_at].number, 0.0)), space);
}

Vec2 shadow_offset(const Slot* look, const FilterSpace& space) {
  return in_pixels(read_vec2(look + look_offset(NodeKind::drop_shadow, "offset")), space);
}

Vec2 displacement(const Slot* look, const FilterSpace& space) {
  return in_pixels(read_vec2(look + look_offset(NodeKind::displace, "amount")), space);
}

Vec2 block_size(const Slot* look, const FilterSpace& space) {
  return greatest(in_pixels(read_vec2(look + look_offset(NodeKind::pixelate, "size")), space), Vec2(1));
}

/// Lays the layer over its own blurred shape.
Layer underlaid(LayerMaker& maker, const FilterUse& use, const Layer& layer, Vec2 offset, const Color& color,
                double strength) {
  const Layer shape = maker.blurred(layer, sigma_of(use.look, use.space), use.limit.moved(-offset));
  return maker.run(Step::underlay, filtered_area(use, layer), layer, shape.moved(offset),
                   {premultiplied(color), glm::vec4(static_cast<float>(std::max(strength, 0.0)))});
}

Layer bloomed(LayerMaker& maker, const FilterUse& use, const Layer& layer) {
  const Vec2 sigma = sigma_of(use.look, use.space);
  const double threshold = std::clamp(use.look[look_offset(NodeKind::bloom, "threshold")].number, 0.0, 0.999);
  const double strength = std::max(use.look[look_offset(NodeKind::bloom, "strength")].number, 0.0);
  const Vec2 grain = greatest(least(LayerMaker::grain_for(sigma), Vec2(2)), layer.grain);
  const Layer brights =
      maker.run(Step::brights, on_grid(grown(layer.area, grain - layer.grain), grain), grain, layer, {},
                std::array{glm::vec4((grain - layer.grain) / 2.0 / layer.area.size(), threshold, 1 / (1 - threshold))});
  return maker.run(Step::shine, filtered_area(use, layer), layer, maker.blurred(brights, sigma, use.limit),
                   {glm::vec4(static_cast<float>(strength))});
}

Layer recolored(LayerMaker& maker, const FilterUse& use, const Layer& layer) {
  const glm::mat4 matrix = color_matrix_of(use.look);
  const double alpha = unit(read_color(use.look + look_offset(NodeKind::color_matrix, "tint")).a);
  return maker.run(Step::color_matrix, filtered_area(use, layer), layer, {},
                   {matrix[0], matrix[1], matrix[2], matrix[3], glm::vec4(static_cast<float>(alpha))});
}

Layer pixelated(LayerMaker& maker, const FilterUse& use, const Layer& layer) {
  const Vec2 size = block_size(use.look, use.space);
  if (size == Vec2(1)) return layer;
  const Box area = filtered_area(use, layer);
  const Vec2 corner = use.space.box.min;
  const Layer averages = maker.run(Step::average, on_grid(area.moved(-corner), size).moved(corner), size, layer, {},
                                   std::array{glm::vec4(size / 4.0 / layer.area.size(), 0, 0)});
  return maker.run(Step::blocks, area, averages, {}, {});
}

Layer shaded(LayerMaker& maker, const FilterUse& use, const Layer& layer, Passes& passes) {
  const double count = use.look[look_offset(NodeKind::shader, "passes")].number;
  if (!(count >= 1)) return layer;
  // The author's coordinates run from 0 to 1 over the input as over the output.
  const Box area = filtered_area(use, layer);
  const bool fits = layer.area == area && layer.grain == Vec2(1);
  const Layer original = fits ? layer : maker.run(layer.is_framed ? Step::copy : Step::frame, area, layer, {}, {});
  Layer result = original;
  for (int pass = 0; pass + 1 <= count; ++pass) {
    result = maker.run(Step::authored, area, result, original, {glm::vec4(static_cast<float>(pass))});
    passes[result.sheet].step.authored = *use.authored;
    use.authored->add_to(passes, result.sheet);
  }
  result.is_framed = !use.space.is_internal;
  return result;
}

}  // namespace

Vec2 filter_reach(NodeKind kind, const Slot* look, const FilterSpace& space) {
  switch (kind) {
    case NodeKind::blur:
    case NodeKind::glow:
    case NodeKind::bloom:
    case NodeKind::drop_shadow: {
      const Vec2 sigma = sigma_of(look, space);
      const Vec2 offset = kind == NodeKind::drop_shadow ? shadow_offset(look, space) : Vec2(0);
      return LayerMaker::sigmas * sigma + LayerMaker::grain_for(sigma) + glm::abs(offset);
    }
    case NodeKind::displace: return glm::abs(displacement(look, space));
    case NodeKind::pixelate: return block_size(look, space);
    case NodeKind::shader:
      return in_pixels(Vec2(std::max(look[look_offset(NodeKind::shader, "padding")].number, 0.0)), space);
    default: return Vec2(0);
  }
}

Box filtered_area(const FilterUse& use, const Layer& layer) {
  const Vec2 reach = filter_reach(use.kind, use.look, use.space);
  if (use.kind == NodeKind::shader) return use.space.is_internal ? on_grid(grown(layer.area, reach)) : use.limit;
  // Sizes go up in steps, so that the pool still serves while a setting is tweened.
  constexpr double step = 4;
  const Box area = on_grid(grown(layer.area, glm::ceil(reach / step) * step));
  return common_part(area, on_grid(use.limit));
}

Layer apply_filter(const FilterUse& use, Layer layer, Passes& passes) {
  LayerMaker maker(passes);
  const Slot* look = use.look;
  const bool spreads = filter_reach(use.kind, look, use.space) != Vec2(0) && use.kind != NodeKind::shader;
  if (spreads && !layer.is_framed) {
    layer = maker.run(Step::frame, grown(layer.area, Vec2(1)), layer, {}, {});
  }
  const Box area = filtered_area(use, layer);
  if (!has_area(area)) return {};
  const auto as_framed = [&layer](Layer made) {
    made.is_framed = layer.is_framed;
    return made;
  };

  switch (use.kind) {
    case NodeKind::blur: return maker.blurred(layer, sigma_of(look, use.space), use.limit);
    case NodeKind::glow:
      return underlaid(maker, use, layer, Vec2(0), read_color(look + look_offset(NodeKind::glow, "color")),
                       look[look_offset(NodeKind::glow, "strength")].number);
    case NodeKind::bloom: return bloomed(maker, use, layer);
    case NodeKind::drop_shadow:
      return underlaid(maker, use, layer, shadow_offset(look, use.space),
                       read_color(look + look_offset(NodeKind::drop_shadow, "color")), 1);
    case NodeKind::color_matrix: return as_framed(recolored(maker, use, layer));
    case NodeKind::displace:
      return as_framed(maker.run(Step::displace, area, layer, use.map,
                                 {glm::vec4(displacement(look, use.space) / layer.area.size(), 0, 0)}));
    case NodeKind::pixelate: return pixelated(maker, use, layer);
    case NodeKind::mask: {
      const bool invert = look[look_offset(NodeKind::mask, "invert")].flag();
      return as_framed(maker.run(Step::mask, area, layer, use.map, {glm::vec4(invert, !invert, 0, 0)}));
    }
    default: return shaded(maker, use, layer, passes);
  }
}

}  // namespace phame

#include "render/filters/drawn_area.hpp"

#include <glm/common.hpp>
#include "render/filters/layers.hpp"

namespace phame {
namespace {

constexpr Box nowhere{Vec2(farthest), Vec2(-farthest)};

Box around_instance(const Instance& instance, std::span<const Texel> table) {
  const Texel corners = table[instance.style & ~Instance::additive];
  const Vec2 scale = instance.scale;
  Box box = Box::between(Vec2(corners.x, corners.y) * scale, Vec2(corners.z, corners.w) * scale);
  if (instance.turn != 0) {
    const Vec2 far = greatest(box.max, -box.min);
    const Vec2 radius(std::sqrt(far.x * far.x + far.y * far.y));
    box = {-radius, radius};
  }
  const Texel axes = table[instance.space];
  const Affine space{{axes.x, axes.y}, {axes.z, axes.w}, Vec2(table[instance.space + 1])};
  return space.apply(box.moved(instance.position));
}

}  // namespace

Box drawn_area(const DrawList& list) {
  Box all = nowhere;
  const std::span<const Batch> batches = list.batches();
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const Box clip = batches[i].clip.box();
    Box drawn = batches[i].tile_pass != 0 ? clip : nowhere;
    for (const Instance& instance : list.instances_of(i)) {
      // A pixel of margin keeps smooth edges.
      drawn = drawn.united(grown(around_instance(instance, list.table()), Vec2(1)));
      if (drawn.united(clip) == drawn) break;
    }
    drawn = common_part(drawn, clip);
    if (has_area(drawn)) all = all.united(drawn);
  }
  return all;
}

bool shrinks_pictures(const DrawList& list, std::size_t batch) {
  const std::span<const Texel> table = list.table();
  return std::ranges::any_of(list.instances_of(batch), [table](const Instance& instance) {
    const Texel* style = &table[instance.style & ~Instance::additive];
    if ((static_cast<std::uint32_t>(style[1].x) & style_flag::textured) == 0 || style[1].w == 0) return false;
    const Texel axes = table[instance.space];
    const glm::vec2 lengths(std::hypot(axes.x, axes.y), std::hypot(axes.z, axes.w));
    // At the least, whichever way it is turned.
    const float pixels_to_unit = std::abs(axes.x * axes.w - axes.y * axes.z) / std::max(lengths.x, lengths.y);
    const glm::vec2 size = glm::vec2(style[0].z - style[0].x, style[0].w - style[0].y) * glm::abs(instance.scale);
    return std::max(style[2].z / size.x, style[2].w / size.y) > pixels_to_unit * 1.005F;
  });
}

}  // namespace phame

#include "render/filters/drawn_area.hpp"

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

}  // namespace phame

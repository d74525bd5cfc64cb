#include "runtime/explore/traits.hpp"

#include <algorithm>
#include <cmath>

#include "base/hasher.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// The side of the squares and cubes within which places count as the same.
constexpr double place_pixels = 32;
constexpr double place_units = 2;
/// Of a large global, only so much is read.
constexpr std::size_t most_read = 64;

/// Whole, and to four binary digits: lives count one by one, and a score in steps of about a tenth.
double coarse(double number) {
  int exponent = 0;
  const double digits = std::trunc(std::frexp(std::round(number), &exponent) * 16);
  return std::isfinite(number) ? std::ldexp(digits, exponent - 4) + 0.0 : number;
}

/// It counts `left` down for each value that it reads.
std::uint64_t coarse_value(const World& world, const Slot* value, Type type, std::size_t& left) {
  if (left == 0) return 0;
  --left;
  const TypeInfo& info = world.program.types[type];
  Hasher hasher;
  if (info.is_collection()) {
    const std::vector<Slot>& items =
        info.kind == TypeInfo::Kind::list ? world.heap.list(*value).items : world.heap.map(*value).items;
    const std::size_t width = std::max(world.program.types[info.element].width, 1U);
    // A sum, since the order in which things were gathered seldom matters.
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < items.size() && left > 0; i += width)
      sum += coarse_value(world, &items[i], info.element, left);
    hasher.add(sum);
    hasher.add(coarse(static_cast<double>(items.size())));
  } else if (info.has_fields()) {
    for (const Field& field : info.fields) hasher.add(coarse_value(world, value + field.offset, field.type, left));
  } else if (type == Type::text) {
    hasher.add(world.heap.text(*value).substr(0, most_read));
  } else if (info.kind == TypeInfo::Kind::node || is_handle(type)) {
    hasher.add(std::uint64_t{value->flag()});
  } else {
    for (std::uint32_t i = 0; i < info.width; ++i) hasher.add(coarse(value[i].number));
  }
  return hasher.digest();
}

std::uint64_t coarse_place(const World& world, NodeId node) {
  if (!world.nodes.on_stage(node)) return 0;
  const Vec3 place = is_3d(world.nodes.kind(node)) ? world.space3d.position(node) / place_units
                                                   : Vec3(world.space.stage_position(node) / place_pixels, 0);
  Hasher hasher;
  for (int axis = 0; axis < 3; ++axis) hasher.add(std::round(place[axis]) + 0.0);
  return hasher.digest();
}

}  // namespace

std::vector<Trait> traits_of(const World& world) {
  std::vector<Trait> traits{{engine_global::scene, world.globals[engine_global::scene].integer()}};
  for (const Scene::Global& global : world.scene->globals) {
    const Field& field = global.field;
    const Slot* value = world.globals.data() + field.offset;
    if (world.program.types.is(field.type, TypeInfo::Kind::node)) {
      traits.push_back({field.offset, coarse_place(world, value->index()), true});
    } else {
      std::size_t left = most_read;
      traits.push_back({field.offset, coarse_value(world, value, field.type, left)});
    }
  }
  return traits;
}

}  // namespace phame

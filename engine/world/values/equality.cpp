#include "world/values/equality.hpp"

#include <algorithm>

#include "world/world.hpp"

namespace phame {

bool values_equal(World& world, const Slot* a, const Slot* b, Type type, std::uint32_t depth) {
  const Heap& heap = world.heap;
  const Types& types = world.program.types;
  // Values share their parts, so two small ones can take 2^100 steps to compare.
  world.spent.add_work(1);
  if (type == Type::text) {
    if (heap.text(*a).size() == heap.text(*b).size()) world.spent.add_work(heap.text(*a));
    return heap.text(*a) == heap.text(*b);
  }
  if (is_numeric(type)) {
    return std::equal(a, a + builtin_width(type), b, [](Slot x, Slot y) { return x.number == y.number; });
  }
  check_limit(depth, limits::value_depth);
  const TypeInfo& info = types[type];
  if (info.has_fields()) {
    return std::ranges::all_of(info.fields, [&](const Field& field) {
      return values_equal(world, a + field.offset, b + field.offset, field.type, depth + 1);
    });
  }
  if (a->bits() == b->bits()) return true;
  if (!info.is_collection()) return false;

  const std::uint32_t width = types[info.element].width;
  if (info.kind == TypeInfo::Kind::list) {
    const std::vector<Slot>& first = heap.list(*a).items;
    const std::vector<Slot>& second = heap.list(*b).items;
    if (first.size() != second.size()) return false;
    for (std::size_t i = 0; i < first.size(); i += width) {
      if (!values_equal(world, &first[i], &second[i], info.element, depth + 1)) return false;
    }
    return true;
  }
  const MapObject& first = heap.map(*a);
  if (first.positions.size() != heap.map(*b).positions.size()) return false;
  for (std::size_t i = 0; i < first.keys.size(); ++i) {
    if (first.keys[i].is(Tag::unset)) continue;
    const Slot* other = heap.find(*b, heap.text(first.keys[i]), width);
    if (other == nullptr || !values_equal(world, &first.items[i * width], other, info.element, depth + 1)) return false;
  }
  return true;
}

}  // namespace phame

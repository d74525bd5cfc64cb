#include "compile/program/mesh_lists.hpp"

#include <cstring>

#include "base/hasher.hpp"

namespace phame {
namespace {

template <typename Item>
std::vector<Item> items_of(std::span<const Slot> slots) {
  std::vector<Item> items(slots.size_bytes() / sizeof(Item));
  if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), slots.data(), slots.size_bytes());
  return items;
}

}  // namespace

CheckedMesh mesh_from_slots(const std::array<std::span<const Slot>, 4>& lists) {
  return custom_mesh({items_of<glm::dvec3>(lists[0]), items_of<glm::dvec3>(lists[1]), items_of<glm::dvec2>(lists[2]),
                      items_of<double>(lists[3])});
}

std::uint64_t digest_of_mesh(const std::array<std::span<const Slot>, 4>& lists) {
  Hasher hasher;
  for (const std::span<const Slot> list : lists) {
    hasher.add(static_cast<std::uint64_t>(list.size()));
    for (const Slot item : list) hasher.add(item.number);
  }
  return hasher.digest() >> 11U;
}

}  // namespace phame

#include "world/saving/stored_geometry.hpp"

#include <algorithm>

#include "world/saving/stored.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

struct MeshList {
  std::string_view key;
  std::size_t width;
};
constexpr std::array<MeshList, 4> mesh_lists{{{"positions", 3}, {"normals", 3}, {"uvs", 2}, {"indices", 1}}};

}  // namespace

JsonValue write_geometry(const World& world, Slot geometry) {
  JsonValue out = stored::object();
  if (!geometry.is(Tag::list)) {
    const std::uint64_t digest = world.program.mesh_digests[geometry.integer() - shape_names.size()];
    stored::add(out, "constant", stored::number(static_cast<double>(digest)));
    return out;
  }
  for (std::size_t i = 0; i < mesh_lists.size(); ++i) {
    JsonValue& numbers = stored::add(out, mesh_lists[i].key, stored::list());
    const Slot list = world.heap.list(geometry).items[1 + i];
    for (const Slot item : world.heap.list(list).items) numbers.items.push_back(stored::number(item.number));
  }
  return out;
}

Slot read_geometry(World& world, const JsonValue& value) {
  if (const JsonValue* digest = stored::find(value, "constant")) {
    const std::vector<std::uint64_t>& digests = world.program.mesh_digests;
    const auto found = std::ranges::find(digests, stored::as_whole(*digest));
    require_fit(found != digests.end(), "the game has no such geometry");
    return Slot::whole(shape_names.size() + (found - digests.begin()));
  }
  std::array<Slot, mesh_lists.size()> lists{};
  for (std::size_t i = 0; i < lists.size(); ++i) {
    const std::vector<JsonValue>& numbers = stored::list_in(value, mesh_lists[i].key);
    require_fit(numbers.size() % mesh_lists[i].width == 0, "a vertex is cut short");
    lists[i] = world.heap.make_list(numbers.size());
    for (const JsonValue& number : numbers) world.heap.list(lists[i]).items.push_back({stored::as_number(number)});
  }
  try {
    return world.space3d.geometries().make(world.heap, lists);
  } catch (const RunError& error) {
    throw Unfit(error.what());
  }
}

}  // namespace phame

#include "world/solids/geometries.hpp"

#include <array>

#include "assets/assets.hpp"
#include "assets/meshes/shapes.hpp"
#include "compile/program/mesh_lists.hpp"
#include "schema/type.hpp"
#include "world/run_error.hpp"
#include "world/values/heap.hpp"

namespace phame {
namespace {

std::size_t bytes_of(const Mesh& mesh) {
  return sizeof(Mesh) + std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes();
}

std::array<std::span<const Slot>, 4> items_of_lists(const Heap& heap, std::span<const Slot> lists) {
  return {heap.list(lists[0]).items, heap.list(lists[1]).items, heap.list(lists[2]).items, heap.list(lists[3]).items};
}

CheckedMesh build(const Heap& heap, std::span<const Slot> lists) {
  return mesh_from_slots(items_of_lists(heap, lists));
}

/// A value that has not been worked out yet counts as a box.
std::uint32_t number_of(Slot geometry) { return geometry.is_marker() ? 0 : geometry.integer(); }

}  // namespace

Slot Geometries::make(Heap& heap, std::span<const Slot, 4> lists) {
  heap.share(lists.data(), lists.size());
  const std::uint64_t digest = digest_of_mesh(items_of_lists(heap, lists));
  tidy();
  if (!kept_.contains(static_cast<std::int64_t>(digest))) {
    CheckedMesh checked = build(heap, lists);
    if (!checked.problem.empty()) throw RunError(ErrorKind::bad_operand, checked.problem);
    keep(static_cast<std::int64_t>(digest), std::move(checked.mesh));
  }
  const std::array items{Slot::whole(digest), lists[0], lists[1], lists[2], lists[3]};
  const Slot geometry = heap.make_list(items.size());
  heap.append(geometry, items.data(), items.size());
  return geometry;
}

const std::shared_ptr<const Mesh>& Geometries::mesh(Slot geometry, int segments) const {
  const std::uint32_t number = number_of(geometry);
  if (number >= shape_names.size()) return assets_->meshes[number - shape_names.size()];
  const std::span<const Slot> made = geometry.is(Tag::list) ? heap_->list(geometry).items : std::span<const Slot>();
  const auto key = made.empty() ? -(std::ssize(shape_names) * segments + number) : std::int64_t(made[0].number);
  if (const auto found = kept_.find(key); found != kept_.end()) {
    found->second.used = true;
    return found->second.mesh;
  }
  constexpr std::array shapes{box_mesh, sphere_mesh, plane_mesh};
  return keep(key, made.empty() ? shapes[number](segments) : build(*heap_, made.subspan(1)).mesh);
}

Bounds Geometries::bounds(Slot geometry) const {
  if (geometry.is(Tag::list) || number_of(geometry) >= shape_names.size()) return mesh(geometry, 1)->bounds;
  const glm::dvec3 half{0.5, static_cast<Shape>(number_of(geometry)) == Shape::plane ? 0 : 0.5, 0.5};
  return {-half, half};
}

const std::shared_ptr<const Mesh>& Geometries::keep(std::int64_t key, Mesh mesh) const {
  const std::size_t bytes = bytes_ + bytes_of(mesh);
  check_limit(bytes, limits::made_mesh_bytes);
  bytes_ = bytes;
  return kept_[key].mesh = std::make_shared<const Mesh>(std::move(mesh));
}

void Geometries::tidy() {
  if (bytes_ < tidy_at_) return;
  std::erase_if(kept_, [](const auto& item) { return !item.second.used; });
  bytes_ = 0;
  for (auto& [key, kept] : kept_) {
    kept.used = false;
    bytes_ += bytes_of(*kept.mesh);
  }
  tidy_at_ = bytes_ + spare_bytes;
}

}  // namespace phame

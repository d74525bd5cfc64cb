#include "render/models/deformed_meshes.hpp"

#include <algorithm>
#include <utility>

#include "base/hasher.hpp"

namespace phame {

void DeformedMeshes::begin_frame() {
  places_.clear();
  std::erase_if(copies_, [](const auto& entry) { return entry.second.used == 0; });
  for (auto& [primitive, copies] : copies_) copies.all.resize(std::exchange(copies.used, 0));
}

DeformedMeshes::Bent DeformedMeshes::bend(const Primitive& primitive, const Deformation& deformation, DrawList& list) {
  Hasher hasher;
  hasher.add(static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(&primitive)));
  hasher.add_bytes(std::as_bytes(deformation.weights));
  hasher.add_bytes(std::as_bytes(deformation.joints));
  Copies& copies = copies_[&primitive];
  const auto [place, is_new] = places_.try_emplace(hasher.digest(), copies.used);
  if (!is_new) return copies.all[place->second];
  const auto morphs = std::ranges::count_if(deformation.weights, [](double weight) { return weight != 0; });
  list.spend(primitive.mesh.vertices.size() * (drawing_cost::bent_vertex + morphs) + primitive.mesh.indices.size());
  if (copies.used == copies.all.size()) copies.all.push_back({std::make_shared<Mesh>(primitive.mesh)});
  Bent& bent = copies.all[copies.used++];
  if (std::exchange(bent.pose, hasher.digest()) != hasher.digest()) {
    deformation.apply(primitive, bent.mesh->vertices);
    bent.mesh->bounds = deformation.bounds(primitive);
  }
  return bent;
}

}  // namespace phame

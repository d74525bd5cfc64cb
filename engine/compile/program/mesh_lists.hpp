#pragma once

#include <array>
#include <span>

#include "assets/meshes/custom_mesh.hpp"
#include "base/slot.hpp"

namespace phame {

/// The mesh that `positions`, `normals`, `uvs` and `indices` make. Their items lie flat, as in a list on the heap.
CheckedMesh mesh_from_slots(const std::array<std::span<const Slot>, 4>& lists);
/// Sums the lists up, in as many bits as a number holds exactly.
std::uint64_t digest_of_mesh(const std::array<std::span<const Slot>, 4>& lists);

}  // namespace phame

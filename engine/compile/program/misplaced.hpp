#pragma once

#include <string>

#include "schema/node_types.hpp"

namespace phame {

/// What the checker and the running game say of a node that is put among those of the other dimension.
inline std::string misplaced_text(const std::string& name, NodeKind kind) {
  return name + (is_3d(kind) ? " is 3D, and cannot be outside a scene3d" : " is 2D, and cannot be inside a scene3d");
}

}  // namespace phame

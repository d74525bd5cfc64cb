#pragma once

#include <string>

#include "schema/node_types.hpp"

namespace phame {

/// What the checker and the running game say of a node that is put among those of the other dimension.
inline std::string misplaced_text(const std::string& name, NodeKind kind) {
  return name + (is_3d(kind) ? " is 3D, and cannot be outside a scene3d" : " is 2D, and cannot be inside a scene3d");
}

/// For a 3D node that is given to a property such as a camera's `follow`.
inline std::string needs_2d_text(std::string_view property, const std::string& node) {
  return "'" + std::string(property) + "' takes a 2D node, and " + node + " is 3D";
}
inline constexpr const char* needs_2d_fix = "give it the scene3d, or move a camera3d within that";

}  // namespace phame

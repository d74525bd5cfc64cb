#pragma once

#include "assets/meshes/mesh.hpp"

// The built-in shapes. Each is centred and one unit across, so that a node's `size` is a scale. `segments` is from 1 to
// `max_segments`.
namespace phame {

inline constexpr int max_segments = 512;

/// Each face is `segments` squares a side, and shows the whole texture, upright on the four walls.
Mesh box_mesh(int segments);

/// It lies along x and z and faces up, with the top of the texture towards -z.
Mesh plane_mesh(int segments);

/// `segments` round its equator (at least 3) and half as many from pole to pole. The middle of the texture faces +z.
Mesh sphere_mesh(int segments);

}  // namespace phame

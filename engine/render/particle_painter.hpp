#pragma once

#include "render/leaf_painter.hpp"

namespace phame {

/// Draws what can be seen of a `particles` node as one run of instances. `blend` is as for a `ParticleView`.
void paint_particles(NodeId node, const Inherited& own, const WorldView& view, double blend, DrawList& list,
                     LookStyles& looks);

}  // namespace phame

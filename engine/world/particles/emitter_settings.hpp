#pragma once

#include "base/geometry.hpp"
#include "base/maths.hpp"
#include "world/space/box.hpp"

namespace phame {

/// How an emitter's particles are born and move. Any finite values will do, and they may change from tick to tick.
/// `gravity` and `local` act on live particles too; the rest only on new ones.
struct EmitterSettings {
  bool emitting = true;
  /// Particles a second.
  double rate = 0;
  /// While this many are alive, no more are born. It sets no memory aside.
  double capacity = 10'000;
  /// Seconds, and pixels a second. Each particle draws its own from between the two.
  Vec2 lifetime{1, 1};
  Vec2 speed{100, 100};
  /// The middle of the fan in which they leave, clockwise from the emitter's x axis, and its whole width. In radians.
  double direction = 0;
  double spread = 2 * maths::pi;
  /// Pixels a second squared, along the axes of the space that the particles live in.
  Vec2 gravity{0, 0};
  /// Whether they live in the emitter's own space, and so move with it.
  bool local = false;
  /// They are born anywhere in this part of the emitter's own space.
  Box area{};
};

/// How they look, from birth to death in a straight line. Only drawing reads it, so a change shows on all at once.
struct ParticleLook {
  /// A particle's width, in pixels.
  double start_size = 8;
  double end_size = 8;
  /// With `start_alpha` and `end_alpha` multiplied in.
  Color start_color{1, 1, 1, 1};
  Color end_color{1, 1, 1, 1};
};

}  // namespace phame

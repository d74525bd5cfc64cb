#pragma once

#include <array>
#include <vector>

#include "world/nodes/node_store.hpp"

namespace phame {

struct WorldView;

/// Where everything was one tick ago, so that a frame can be drawn between two ticks.
///
///     history.capture(game.view());
///     game.step();
///     renderer.draw(game.view(), drawable, &history, 0.25);
class PoseHistory {
 public:
  /// Call it just before a tick. Of several ticks in one frame, only the last needs it.
  void capture(const WorldView& view);
};

}  // namespace phame

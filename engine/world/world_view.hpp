#pragma once

#include "assets/assets.hpp"
#include "schema/window_settings.hpp"
#include "world/canvas/canvas_drawings.hpp"
#include "world/nodes/node_store.hpp"
#include "world/particles/emitters.hpp"
#include "world/space/cameras.hpp"
#include "world/space/space.hpp"

namespace phame {

class Effects;
class Space3d;
class Ui;

/// All that drawing reads. It is good until the next tick.
struct WorldView {
  const NodeStore& nodes;
  const Space& space;
  const Space3d& space3d;
  const Cameras& cameras;
  const CanvasDrawings& canvases;
  const Emitters& emitters;
  const Assets& assets;
  const WindowSettings& window;
  /// A world that was not made from a scene has none.
  const Effects* effects = nullptr;
  const Ui* ui = nullptr;
};

}  // namespace phame

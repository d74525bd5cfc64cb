#pragma once

#include "gl/passes/filter_renderer.hpp"
#include "render/filters/layers.hpp"

namespace phame {

/// What the stage's filters have made. It is drawn straight to wherever the frame is wanted, which spares a copy of
/// every pixel.
struct StagePicture {
  enum class Rows : bool { top_first, bottom_first };

  const Texture* texture;
  /// What it covers of the drawable.
  Box area;
  Viewport viewport;
  Color background;
  Color bar_color;

  /// Into the framebuffer that is bound.
  void draw(FilterRenderer& filters, Rows rows) const;
};

}  // namespace phame

#pragma once

#include <vector>

#include "render/filters/filter_painter.hpp"

namespace phame {

/// Gives a pass to each render texture that a frame uses. One that nothing shows costs nothing.
class RenderTextures {
 public:
  RenderTextures(Passes& passes, FilterPainter& filters) : passes_(&passes), filters_(&filters) {}

  void begin_frame(const WorldView& view);
  /// Null for one that has no size or has left the stage. It is good until the next call.
  const Picture* picture(NodeId node);
  /// Paints those that have been asked for, those that accumulate, and those that any of them asks for in turn. The
  /// passes of those that accumulate are added to `must_draw`.
  void paint_all(std::vector<std::uint32_t>& must_draw);

 private:
  struct Wanted {
    NodeId node;
    std::uint32_t sheet;
  };

  Passes* passes_;
  FilterPainter* filters_;
  const WorldView* view_ = nullptr;
  std::vector<Wanted> wanted_;
  Picture picture_;
};

/// Whether any render texture draws each tick over the last.
bool any_accumulates(const WorldView& view);

}  // namespace phame

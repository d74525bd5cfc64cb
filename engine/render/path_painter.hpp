#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/atlas.hpp"
#include "render/brush.hpp"
#include "render/coverage_band.hpp"

namespace phame {

/// Fills outlines of any shape, with smooth edges and within the batch. The inside is drawn as plain boxes, and only
/// the tiles on the edge as pixels, which go to pages of the atlas that every frame writes over.
class PathPainter {
 public:
  PathPainter(DrawList& list, Atlas& atlas) : list_(&list), atlas_(&atlas) {}

  void begin_frame();
  /// The edges form closed loops.
  void fill(std::span<const Edge> edges, const Brush& brush);

 private:
  /// Neighbouring tiles that are drawn as one box.
  struct Run {
    CoverageBand::Fill fill = CoverageBand::Fill::empty;
    Pixels corner{0, 0};
    /// For solid tiles only its size counts.
    Cell cell;
  };

  void paint_band(Pixels corner, Pixels size, const Brush& brush);
  void paint(const Run& run, const Brush& brush);
  /// Returns where in the atlas it went.
  std::optional<Pixels> store(const CoverageBand::Tile& tile);

  DrawList* list_;
  Atlas* atlas_;
  CoverageBand band_;
  std::vector<Edge> edges_in_pixels_;
  std::uint32_t generation_ = 0;
  std::vector<Pixels> pages_;
  int tiles_stored_ = 0;
  /// Where the page being filled is staged.
  std::size_t page_offset_ = 0;
};

}  // namespace phame

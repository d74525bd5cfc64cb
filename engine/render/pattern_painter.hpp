#pragma once

#include "render/brush.hpp"
#include "render/look_styles.hpp"

namespace phame {

/// Draws the pictures that do not simply stretch over their box. The brush's zero point is the box's top left.
class PatternPainter {
 public:
  PatternPainter(DrawList& list, LookStyles& looks) : list_(&list), looks_(&looks) {}

  /// An image as nine parts, of which the corners keep their size.
  void paint_sliced(const Slot* look, Vec2 size, const Brush& brush);
  /// A tiled image, as one box however often it repeats.
  void paint_tiled(const Slot* look, Vec2 size, const Brush& brush);
  /// Fills a box with a picture that is cut to repeat, with one of its corners at `offset`.
  void paint_repeated(const Picture& picture, const Box& whole, Vec2 offset, Brush pen);

 private:
  DrawList* list_;
  LookStyles* looks_;
};

}  // namespace phame

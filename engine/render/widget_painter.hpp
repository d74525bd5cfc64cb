#pragma once

#include "render/leaf_painter.hpp"
#include "render/text_painter.hpp"

namespace phame {

/// Draws rows, columns and widgets. A widget's children come between its fill and its text, so that they can be its
/// skin.
class WidgetPainter {
 public:
  WidgetPainter(DrawList& list, LookStyles& looks, TextPainter& text) : list_(&list), looks_(&looks), text_(&text) {}

  void paint_behind(const WorldView& view, NodeId node, const Inherited& own);
  void paint_in_front(const WorldView& view, NodeId node, const Inherited& own);

 private:
  /// One node while it is drawn, from its top left.
  class Job;

  DrawList* list_;
  LookStyles* looks_;
  TextPainter* text_;
};

}  // namespace phame

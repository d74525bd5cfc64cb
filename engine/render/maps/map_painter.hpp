#pragma once

#include <map>

#include "render/leaf_painter.hpp"
#include "render/maps/grid_painter.hpp"
#include "render/maps/tile_painter.hpp"
#include "render/pattern_painter.hpp"
#include "render/text_painter.hpp"

namespace phame {

/// Draws a tilemap's layers. Its children are drawn between those that are under them and those that are over them.
class MapPainter {
 public:
  enum class Layers : bool { under_children, over_children };

  MapPainter(DrawList& list, Atlas& atlas, LookStyles& looks, PatternPainter& patterns, TextPainter& text)
      : list_(&list),
        looks_(&looks),
        patterns_(&patterns),
        text_(&text),
        cells_(atlas),
        grids_(list, cells_),
        tiles_(list, looks, cells_) {}
  MapPainter(const MapPainter&) = delete;
  MapPainter& operator=(const MapPainter&) = delete;
  ~MapPainter() = default;

  void draw_tiles_as_boxes() { uses_grids_ = false; }
  void begin_frame(const WorldView& view, const PoseReader& poses);
  /// The brush's zero point is the map's top left.
  void paint(NodeId node, Layers which, const Inherited& own, const Brush& brush);

  [[nodiscard]] std::span<const TilePass> passes() const { return grids_.passes(); }

 private:
  void paint_image(const ImageLayerArt& image, Brush brush);
  void paint_objects(NodeId map, const ShownMap& shown, std::span<const ObjectArt> objects, const Brush& brush);
  /// `node` is the object's, if it was given one; 0 once that is removed.
  void paint_object(NodeId map, const ShownMap& shown, const ObjectArt& object, std::optional<NodeId> node,
                    Brush brush);
  /// Moves the brush to where an object's node now is, and returns its size. None if it is not to be seen.
  std::optional<Vec2> follow(NodeId map, NodeId node, Brush& brush) const;
  void paint_text(const TextArt& text, Vec2 size, Brush brush);

  DrawList* list_;
  LookStyles* looks_;
  PatternPainter* patterns_;
  TextPainter* text_;
  TileCells cells_;
  GridPainter grids_;
  bool uses_grids_ = true;
  TilePainter tiles_;
  TextShaper shaper_;
  TextLayout layout_;
  // Set during a frame.
  const WorldView* view_ = nullptr;
  const PoseReader* poses_ = nullptr;
};

}  // namespace phame

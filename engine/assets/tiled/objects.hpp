#pragma once

#include <deque>
#include <map>

#include "assets/maps/map_layout.hpp"
#include "assets/tiled/tilesets.hpp"

namespace phame::tiled {

/// What a layer has of its own and from the groups around it.
struct LayerState {
  Vec2 offset{0, 0};
  Color tint{1, 1, 1, 1};
  Vec2 parallax{1, 1};
  bool visible = true;
  Solidity solidity = Solidity::none;
  Blend blend = Blend::normal;
};

/// An object, with what its template and its tile add. Points are measured from the map's top left.
struct Object {
  Place place;
  std::int64_t id = 0;
  std::string name = {};
  std::string class_name = {};
  Properties properties = {};
  LayerState layer = {};
  /// Its top left, about which it is turned.
  Vec2 corner{0, 0};
  Vec2 size{0, 0};
  double rotation = 0;
  std::uint8_t flips = 0;
  bool visible = true;
  /// A rectangle or a tile.
  bool is_box = true;
  Solidity solidity = Solidity::none;
  /// Of a polygon or polyline; any other has just its corner.
  std::vector<Vec2> points = {};
  /// How many of the art's layers there are up to and including its own.
  std::size_t layers_so_far = 0;
};

class ObjectReader {
 public:
  /// `zero` is where Tiled's point 0, 0 lies.
  ObjectReader(Tilesets& tilesets, const GidRanges& ranges, const std::vector<TileArt>& art, const MapLayout& layout,
               Vec2 zero)
      : tilesets_(&tilesets), ranges_(&ranges), art_(&art), layout_(&layout), zero_(zero) {}

  /// Adds the objects of a layer, and returns the pictures among them in the order of drawing.
  std::vector<ObjectArt> read_layer(const Element& layer, const LayerState& state, std::vector<Object>& objects);

 private:
  struct Template {
    Template(const Element& user, Tilesets& tilesets);

    File file;
    GidRanges ranges;
  };
  /// An object's element over its template's.
  class Parts;

  std::optional<ObjectArt> read(const Element& element, Object& object);
  FlippedTile take_tile(const Element& element, const GidRanges& ranges, Object& object) const;
  void place(const Parts& parts, std::optional<Vec2> picture_alignment, Object& object) const;
  /// On an isometric map, objects are measured along the cells' axes.
  [[nodiscard]] Vec2 projected(Vec2 vector) const;

  Tilesets* tilesets_;
  const GidRanges* ranges_;
  const std::vector<TileArt>* art_;
  const MapLayout* layout_;
  Vec2 zero_;
  std::map<std::filesystem::path, Template> templates_;
};

}  // namespace phame::tiled

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "assets/image_parts.hpp"
#include "base/geometry.hpp"
#include "schema/type.hpp"

// How a map looks. Points are measured from the map's top left.

namespace phame {

/// Tiled's four flags. The diagonal flip is applied first.
namespace tile_flip {
inline constexpr std::uint8_t horizontal = 8;
inline constexpr std::uint8_t vertical = 4;
/// On a hexagonal map, a turn of 60 degrees instead.
inline constexpr std::uint8_t diagonal = 2;
/// A turn of 120 degrees, on a hexagonal map.
inline constexpr std::uint8_t third = 1;
}  // namespace tile_flip

/// Part of one frame of a texture.
struct TilePicture {
  /// 0 for plain white.
  std::uint32_t texture = 0;
  std::uint32_t frame = 0;
  ImageRegion part = {0, 0, 1, 1};

  [[nodiscard]] Vec2 size() const { return {part.width, part.height}; }
};

/// One tile of a Tiled tileset.
struct TileArt {
  struct Step {
    std::uint32_t tile;
    /// Milliseconds from the start of the animation.
    double end;
  };

  TilePicture picture;
  /// In the picture's own pixels.
  Vec2 offset{0, 0};
  /// On a tile layer.
  Vec2 size{0, 0};
  /// It is fitted into a size of other proportions, not stretched.
  bool keeps_proportions = false;
  std::vector<Step> animation = {};
};

struct FlippedTile {
  /// An index into `MapArt::tiles`.
  std::uint32_t tile = 0;
  std::uint8_t flips = 0;
};

/// A character of a legend. Its frame is one of whatever `texture` the node has.
struct LegendArt {
  /// None, an index or a name.
  std::variant<std::monostate, std::uint32_t, std::string> frame;
  /// The fill, or the frame's tint.
  Color color{0, 0, 0, 0};
};

struct TextArt {
  std::string text;
  double font_size = 16;
  Color color{0, 0, 0, 1};
  bool wraps = false;
  /// How much of the room left in its box lies to its left, and above it.
  Vec2 alignment{0, 0};
  bool bold = false;
};

/// A tile object or a text object.
struct ObjectArt {
  /// Among all objects of the map.
  std::uint32_t index = 0;
  /// Its top left, about which it is turned.
  Vec2 corner{0, 0};
  Vec2 size{0, 0};
  double rotation = 0;
  double opacity = 1;
  bool visible = true;
  std::variant<FlippedTile, TextArt> shows;
};

struct ImageLayerArt {
  TilePicture picture;
  bool repeats_x = false;
  bool repeats_y = false;
  Vec2 corner{0, 0};
};

struct TileLayerArt {
  /// Among the map's tile layers.
  std::uint32_t index = 0;
  Vec2 offset{0, 0};
};

/// With all that the groups around it add.
struct LayerArt {
  std::variant<TileLayerArt, ImageLayerArt, std::vector<ObjectArt>> shows;
  /// Its opacity is part of the alpha.
  Color tint{1, 1, 1, 1};
  Vec2 parallax{1, 1};
  Blend blend = Blend::normal;
};

struct MapArt {
  /// By `TileId`; a map has either these or `kinds`.
  std::vector<LegendArt> legend;
  std::vector<FlippedTile> kinds;
  std::vector<TileArt> tiles;
  /// From the bottom up, without the hidden ones.
  std::vector<LayerArt> layers;
  /// The order in which the tiles of an orthogonal map are drawn.
  bool draws_leftwards = false;
  bool draws_upwards = false;
  /// While a camera looks at this point, parallax moves nothing.
  Vec2 parallax_origin{0, 0};
  /// How far any tile sticks out of its cell: to the left and above, and to the right and below.
  Vec2 reach_before{0, 0};
  Vec2 reach_after{0, 0};
};

}  // namespace phame

#pragma once

#include <optional>

#include "assets/assets.hpp"
#include "assets/maps/map_art.hpp"
#include "world/space/box.hpp"
#include "world/tilemaps/live_map.hpp"

namespace phame {

/// A tile as it looks at this moment, from a legend or from Tiled.
struct ShownTile {
  TilePicture picture;
  Color color{1, 1, 1, 1};
  /// The box that it fills, before it is flipped.
  Vec2 size{0, 0};
  /// What moves it from its box's usual place.
  Vec2 offset{0, 0};
  std::uint8_t flips = 0;
  /// Whether its flips include the turns of a hexagonal map.
  bool is_hexagon = false;
};

/// One node's map in one frame.
struct ShownMap {
  const Assets& assets;
  const LiveMap& map;
  /// The node's, for its legend.
  std::uint32_t texture;
  double seconds;

  [[nodiscard]] const MapArt& art() const { return *map.asset().art; }
  /// The part of the map whose tiles may reach into a box.
  [[nodiscard]] Box reaching(const Box& box) const {
    return {box.min - art().reach_after, box.max + art().reach_before};
  }
  /// None if it shows nothing. `kind` is not 0.
  [[nodiscard]] std::optional<ShownTile> in_cell(TileId kind) const;
  [[nodiscard]] ShownTile in_box(FlippedTile tile, Vec2 size) const;
};

/// Remembers something of each kind of tile, until `forget`.
template <typename Value>
class KindMemo {
 public:
  void forget(std::size_t kinds) {
    entries_.resize(std::max(entries_.size(), kinds));
    ++round_;
  }
  template <typename Make>
  const Value& of(TileId kind, Make make) {
    Entry& entry = entries_[kind];
    if (entry.round != round_) entry = {round_, make(kind)};
    return entry.value;
  }

 private:
  struct Entry {
    std::uint64_t round = 0;
    Value value{};
  };

  std::vector<Entry> entries_;
  std::uint64_t round_ = 0;
};

}  // namespace phame

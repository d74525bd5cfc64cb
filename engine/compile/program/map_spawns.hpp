#pragma once

#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "assets/maps/map_art.hpp"
#include "assets/maps/map_asset.hpp"
#include "compile/program/program.hpp"

// The children that a tilemap makes for itself.

namespace phame {

/// The node made for another object of the same map.
struct ObjectLink {
  std::uint32_t spawn;
};

/// One key of a legend's `with`, or one property of a Tiled object.
struct GivenValue {
  StoredPlace place;
  /// A constant, a function of the map, a node, or points measured from the map's top left.
  std::variant<std::vector<Slot>, FunctionId, ObjectLink, std::vector<Vec2>> value;
};

struct MapSpawn {
  /// 0 for no spawn.
  ClassId class_id = 0;
  SourceLocation at = {};
  std::vector<GivenValue> values = {};
};

struct Legend {
  std::map<char32_t, TileId> characters;
  /// These two, and the art's legend, are by `TileId`.
  std::vector<TileKind> kinds{1};
  std::vector<MapSpawn> spawns{1};
  MapArt art{.legend = {{}}, .kinds = {}, .tiles = {}, .layers = {{}}};
};

/// What one scene makes of a Tiled map's objects.
struct MapObjects {
  struct Placed {
    MapSpawn spawn;
    Vec2 corner;
    /// For a node that has none of its own.
    Vec2 size;
  };
  /// The map draws the object's picture, where the node is if it has one.
  struct Role {
    std::optional<std::uint32_t> spawn;
    bool drawn_by_map = true;
  };

  /// In the file's order.
  std::vector<Placed> spawns;
  /// By `ObjectArt::index`.
  std::vector<Role> roles;
  /// How many of the art's layers lie under the map's children.
  std::size_t layers_under_children = 0;
};

}  // namespace phame

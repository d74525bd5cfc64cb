#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/bodies/rigid_state.hpp"
#include "world/tilemaps/live_map.hpp"

namespace phame {

/// A piece of the surface of a map's tiles, clockwise, from the map's pivot. Sides that two tiles share are no part of
/// it, and each piece knows how the surface goes on at its ends, so nothing catches where tiles join.
struct TileEdge {
  /// The same from step to step.
  std::uint64_t id = 0;
  bool is_one_way = false;
  Vec2 before{0, 0};
  Vec2 from{0, 0};
  Vec2 to{0, 0};
  Vec2 after{0, 0};
};

/// The surface of a tilemap that is a body. Nothing is kept, so only the cells that are near something cost anything.
class TileSurface {
 public:
  TileSurface(const LiveMap& map, const RigidBody& body) : map_(map), body_(body) {}

  /// The edges of the cells under some boxes of the stage, each once and in order. Throws if there are too many cells.
  [[nodiscard]] std::vector<TileEdge> edges_under(std::span<const Box> boxes) const;
  [[nodiscard]] bool is_solid_at(Vec2 stage_point) const;
  /// Where a cell lies on the stage.
  [[nodiscard]] Box box_of(MapCell cell) const;

 private:
  /// In the map's space. A cell has six at most.
  struct Sides {
    std::array<TileEdge, 6> edges;
    std::size_t count = 0;

    [[nodiscard]] std::span<const TileEdge> all() const { return std::span(edges).first(count); }
  };

  [[nodiscard]] Sides sides_of(MapCell cell) const;
  void link(MapCell cell, TileEdge& edge) const;
  [[nodiscard]] TileEdge placed(TileEdge edge) const;
  [[nodiscard]] Vec2 to_map(Vec2 stage_point) const;
  [[nodiscard]] Vec2 from_map(Vec2 point) const { return body_.form.stretch.apply(point + body_.form.corners[0]); }

  const LiveMap& map_;
  const RigidBody& body_;
};

}  // namespace phame

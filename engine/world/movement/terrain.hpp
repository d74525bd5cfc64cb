#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/effort.hpp"
#include "world/movement/obstacle.hpp"
#include "world/tilemaps/live_map.hpp"

namespace phame {

/// All that can stop a body, in a map's space.
struct Terrain {
  const LiveMap& map;
  const Effort& effort;
  /// Without one, all layers count.
  std::optional<std::size_t> layer = {};
  /// Adds whatever touches a region besides the tiles.
  std::function<void(const Box&, std::vector<Obstacle>&)> add_others = {};

  /// The box around all cells.
  [[nodiscard]] Box bounds() const { return {map.layout().origin, map.layout().origin + map.layout().extent()}; }
  /// Replaces `found` with at least the obstacles that overlap the region.
  void gather(const Box& region, std::vector<Obstacle>& found) const;
};

}  // namespace phame

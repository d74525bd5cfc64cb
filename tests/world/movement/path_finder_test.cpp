#include "world/movement/path_finder.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "random_maps.hpp"

namespace phame {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();

bool is_free(const LiveMap& map, MapCell cell) {
  return map.layout().contains(cell) && map.shape_at(cell).solidity != Solidity::solid;
}

/// Judges a step by where the two cells lie, which owes nothing to the finder's tables.
double step_length(const LiveMap& map, MapCell from, MapCell to, bool diagonal) {
  if (!is_free(map, from) || !is_free(map, to)) return no_way;
  const MapLayout& layout = map.layout();
  const Vec2 way = layout.centre_of(to) - layout.centre_of(from);
  const double apart = std::hypot(way.x, way.y) / layout.tile_size.x;
  if (layout.orientation == Orientation::hexagonal) return apart < 1.1 ? 1 : no_way;
  const double length = layout.orientation == Orientation::orthogonal ? apart : apart * std::sqrt(2.0);
  if (length < 1.1) return 1;
  if (!diagonal || length > 1.5) return no_way;
  const Vec2 corner = layout.centre_of(from) + way / 2.0;
  const Vec2 aside = Vec2(-way.y, way.x) / 2.0;
  return is_free(map, layout.cell_at(corner + aside)) && is_free(map, layout.cell_at(corner - aside)) ? length : no_way;
}

/// By relaxing every step until nothing changes.
std::vector<double> distances_from(const LiveMap& map, MapCell start, bool diagonal) {
  const int width = map.layout().cells.x;
  std::vector<double> distances(static_cast<std::size_t>(width) * map.layout().cells.y, no_way);
  distances[start.y * width + start.x] = 0;
  std::vector<MapCell> changed{start};
  for (std::size_t next = 0; next < changed.size(); ++next) {
    const MapCell from = changed[next];
    for (int i = 0; i < 25; ++i) {
      const MapCell to = from + MapCell(i % 5, i / 5) - 2;
      const double distance = distances[from.y * width + from.x] + step_length(map, from, to, diagonal);
      if (distance == no_way || distance > distances[to.y * width + to.x] - 1e-9) continue;
      distances[to.y * width + to.x] = distance;
      changed.push_back(to);
    }
  }
  return distances;
}

TEST(PathFinderTest, EveryWayIsWalkableAndShortestOnEveryKindOfMap) {
  Random random(7);
  PathFinder finder;
  int ways = 0;
  int dead_ends = 0;
  for (int round = 0; round < 6; ++round) {
    const MapCell cells(std::array{32, 37, 5}[round / 2], 14);
    const bool diagonal = round % 2 == 1;
    for (const MapLayout& layout : test_layouts(cells)) {
      LiveMap map = make_map(layout, random, 0.55, 2);
      const MapCell start = cells / 2;
      map.set_tile(0, start, 0);
      const std::vector<double> distances = distances_from(map, start, diagonal);
      for (int i = 0; i < cells.x * cells.y; ++i) {
        const MapCell goal(i % cells.x, i / cells.x);
        const std::span<const MapCell> path = finder.find(map, {start, goal, diagonal});
        if (distances[i] == no_way || goal == start) {
          ASSERT_TRUE(path.empty());
          ++dead_ends;
          continue;
        }
        ASSERT_FALSE(path.empty());
        ASSERT_EQ(path.front(), goal);
        double length = step_length(map, start, path.back(), diagonal);
        for (std::size_t j = 1; j < path.size(); ++j) length += step_length(map, path[j], path[j - 1], diagonal);
        ASSERT_NEAR(length, distances[i], 1e-6);
        ++ways;
      }
    }
  }
  EXPECT_GT(ways, 5000);
  EXPECT_GT(dead_ends, 5000);
}

}  // namespace
}  // namespace phame

#include "world/movement/terrain.hpp"

#include <glm/common.hpp>

namespace phame {
namespace {

Obstacle obstacle_in(const MapLayout& layout, MapCell cell, const TileShape& shape) {
  Obstacle obstacle{.box = {}, .solidity = shape.solidity};
  obstacle.box.min = layout.corner_of(cell);
  if (layout.orientation == Orientation::orthogonal) {
    // So that neighbours agree on their edge to the last bit.
    obstacle.box.max = layout.corner_of(cell + 1);
    obstacle.box.min.y += (1 - std::max(shape.left, shape.right)) * layout.tile_size.y;
    obstacle.fall = (shape.left - shape.right) * layout.tile_size.y;
  } else {
    obstacle.box.max = obstacle.box.min + layout.tile_size;
    obstacle.bevel = layout.tile_size / 2.0;
    if (layout.is_staggered()) obstacle.bevel[layout.stagger_axis] -= layout.hex_side / 2;
  }
  return obstacle;
}

}  // namespace

void Terrain::gather(const Box& region, std::vector<Obstacle>& found) const {
  found.clear();
  if (add_others) add_others(region, found);

  const MapLayout& layout = map.layout();
  MapCell first = layout.cell_at(region.min);
  MapCell last = layout.cell_at(region.max);
  if (layout.orientation == Orientation::isometric) {
    first.y = layout.cell_at({region.max.x, region.min.y}).y;
    last.y = layout.cell_at({region.min.x, region.max.y}).y;
  } else if (layout.is_staggered()) {
    first -= 1;
    last += 1;
  }
  first = glm::max(first, 0);
  last = glm::min(last, layout.cells - 1);
  for (MapCell cell = first; cell.y <= last.y; ++cell.y) {
    effort.add(std::max(last.x - first.x + 1, 1) * (Effort::visit + map.layer_count()));
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      const TileShape shape = layer ? map.shape_at(cell, *layer) : map.shape_at(cell);
      if (shape.solidity != Solidity::none) found.push_back(obstacle_in(layout, cell, shape));
    }
  }
}

}  // namespace phame

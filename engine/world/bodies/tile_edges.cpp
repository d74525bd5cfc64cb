#include "world/bodies/tile_edges.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "world/run_error.hpp"
#include "world/tilemaps/cells_under.hpp"

namespace phame {
namespace {

std::uint64_t cell_number(MapCell cell) { return std::uint64_t(cell.y) * limits::map_side.most + cell.x; }

/// The corners of a diamond or hexagon, clockwise. A diamond has two of them twice.
std::array<Vec2, 6> slanted_corners(const MapLayout& layout, MapCell cell) {
  const Vec2 half = layout.tile_size / 2.0;
  const double side = layout.is_staggered() ? layout.hex_side / 2 : 0;
  std::array<Vec2, 6> corners{
      {{0, -half.y}, {half.x, -side}, {half.x, side}, {0, half.y}, {-half.x, side}, {-half.x, -side}}};
  if (layout.is_staggered() && layout.stagger_axis == 0) {
    corners = {{{-half.x, 0}, {-side, -half.y}, {side, -half.y}, {half.x, 0}, {side, half.y}, {-side, half.y}}};
  }
  for (Vec2& corner : corners) corner += layout.centre_of(cell);
  return corners;
}

}  // namespace

TileSurface::Sides TileSurface::sides_of(MapCell cell) const {
  Sides sides;
  const TileShape shape = map_.shape_at(cell);
  if (shape.solidity == Solidity::none) return sides;
  const MapLayout& layout = map_.layout();
  const bool is_one_way = shape.solidity == Solidity::one_way;
  std::uint64_t id = cell_number(cell) * 8;
  const auto add = [&](bool is_bare, Vec2 from, Vec2 to) {
    ++id;
    const bool faces_up = to.x > from.x;
    if (!is_bare || from == to || (is_one_way && !faces_up)) return;
    sides.edges[sides.count++] = {id, is_one_way, from + from - to, from, to, to + to - from};
  };
  const auto solid_in = [this](MapCell other) {
    const TileShape found = map_.shape_at(other);
    return found.solidity == Solidity::solid ? found : TileShape{Solidity::none, 0, 0};
  };

  if (layout.orientation != Orientation::orthogonal) {
    const std::array<Vec2, 6> corners = slanted_corners(layout, cell);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec2 to = corners[(i + 1) % corners.size()];
      const Vec2 beyond = corners[i] + to - layout.centre_of(cell);
      add(solid_in(layout.cell_at(beyond)).solidity == Solidity::none, corners[i], to);
    }
    return sides;
  }
  const Box box{layout.corner_of(cell), layout.corner_of(cell + 1)};
  const auto left = [&](double height) { return Vec2(box.min.x, box.max.y - height * layout.tile_size.y); };
  const auto right = [&](double height) { return Vec2(box.max.x, left(height).y); };
  const double to_right = solid_in(cell + MapCell(1, 0)).left;
  const double to_left = solid_in(cell - MapCell(1, 0)).right;
  add(!shape.fills_cell() || solid_in(cell - MapCell(0, 1)).solidity == Solidity::none, left(shape.left),
      right(shape.right));
  add(to_right < shape.right, right(shape.right), right(to_right));
  add(!solid_in(cell + MapCell(0, 1)).fills_cell(), right(0), left(0));
  add(to_left < shape.left, left(to_left), left(shape.left));
  return sides;
}

void TileSurface::link(MapCell cell, TileEdge& edge) const {
  constexpr double same = 1e-6;
  // Its own come last and win, for where two tiles meet only at a corner.
  constexpr std::array<int, 3> steps{-1, 1, 0};
  for (const int down : steps) {
    for (const int across : steps) {
      const Sides sides = sides_of(cell + MapCell(across, down));
      for (const TileEdge& other : sides.all()) {
        if (other.is_one_way) continue;
        if (glm::distance(other.to, edge.from) < same) edge.before = other.from;
        if (glm::distance(other.from, edge.to) < same) edge.after = other.to;
      }
    }
  }
}

TileEdge TileSurface::placed(TileEdge edge) const {
  for (Vec2* point : {&edge.before, &edge.from, &edge.to, &edge.after}) *point = from_map(*point);
  if (body_.form.stretch.determinant() < 0) {
    std::swap(edge.before, edge.after);
    std::swap(edge.from, edge.to);
  }
  return edge;
}

Vec2 TileSurface::to_map(Vec2 stage_point) const {
  return body_.form.stretch.undo(body_.to_own(stage_point)) - body_.form.corners[0];
}

std::vector<TileEdge> TileSurface::edges_under(std::span<const Box> boxes) const {
  const Affine into_map{to_map({1, 0}) - to_map({0, 0}), to_map({0, 1}) - to_map({0, 0}), to_map({0, 0})};
  std::vector<std::uint64_t> cells;
  std::uint64_t seen = 0;
  for (const Box& box : boxes) {
    const CellRange range = cells_around(map_.layout(), into_map.apply(box));
    for (MapCell cell = range.first; cell.y <= range.last.y; ++cell.y) {
      for (cell.x = range.first.x; cell.x <= range.last.x; ++cell.x) {
        check_limit(++seen, limits::body_cells);
        if (map_.shape_at(cell).solidity != Solidity::none) cells.push_back(cell_number(cell));
      }
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());

  std::vector<TileEdge> edges;
  for (const std::uint64_t number : cells) {
    const MapCell cell(number % limits::map_side.most, number / limits::map_side.most);
    const Sides sides = sides_of(cell);
    for (TileEdge edge : sides.all()) {
      if (!edge.is_one_way) link(cell, edge);
      edges.push_back(placed(edge));
    }
    check_limit(edges.size(), limits::body_pairs);
  }
  return edges;
}

bool TileSurface::is_solid_at(Vec2 stage_point) const {
  const TileShape shape = map_.shape_at(map_.layout().cell_at(to_map(stage_point)));
  return shape.solidity == Solidity::solid && shape.fills_cell();
}

Box TileSurface::box_of(MapCell cell) const {
  const Vec2 corner = map_.layout().corner_of(cell) + body_.form.corners[0];
  const Affine turn{body_.facing, {-body_.facing.y, body_.facing.x}, body_.stance.pivot};
  return (turn * body_.form.stretch).apply(Box{corner, corner + map_.layout().tile_size});
}

}  // namespace phame

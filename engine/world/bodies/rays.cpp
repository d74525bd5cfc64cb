#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "world/bodies/tile_edges.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// What one body, or one leg over tiles, counts towards the limit of work.
constexpr std::uint64_t work_of_test = 50;

/// The shares of a line between which it is inside a box; the first is the greater if it never is.
std::pair<double, double> shares_within(Vec2 from, Vec2 to, const Box& box) {
  std::pair<double, double> shares{0, 1};
  for (int axis = 0; axis < 2; ++axis) {
    const double way = to[axis] - from[axis];
    if (way == 0 && (from[axis] < box.min[axis] || from[axis] > box.max[axis])) return {1, 0};
    if (way == 0) continue;
    const double one = (box.min[axis] - from[axis]) / way;
    const double other = (box.max[axis] - from[axis]) / way;
    shares = {std::max(shares.first, std::min(one, other)), std::min(shares.second, std::max(one, other))};
  }
  return shares;
}

/// Goes a cell or two at a time, so that it reads only those beside the line, up to the first that it meets.
std::optional<LineHit> hit_tiles(const LiveMap& map, const RigidBody& body, Vec2 from, Vec2 to, Spent& spent) {
  const auto [first, last] = shares_within(from, to, widened(body.box, 1));
  if (first > last) return std::nullopt;
  const TileSurface surface(map, body);
  const Vec2 cell = surface.box_of({0, 0}).size();
  const double length = glm::distance(from, to) * (last - first);
  const int legs = 1 + static_cast<int>(std::min(length / std::min(cell.x, cell.y) / 2, double{limits::map_side.most}));
  std::optional<LineHit> nearest;
  for (int leg = 0; leg < legs; ++leg) {
    const double start = first + (last - first) * leg / legs;
    if (nearest && nearest->share < start) break;
    spent.add_work(work_of_test);
    const Box around = Box::between(from + (to - from) * start, from + (to - from) * (start + (last - first) / legs));
    for (const TileEdge& edge : surface.edges_under(std::array{widened(around, 1e-3)})) {
      const std::optional<LineHit> hit = hit_edge(body.to_own(from), body.to_own(to), edge.from, edge.to);
      if (hit && (!nearest || hit->share < nearest->share)) nearest = hit;
    }
  }
  return nearest;
}

}  // namespace

Bodies::RayHit Bodies::cast_ray(Vec2 from, Vec2 to, Slot ignored) {
  if (!std::isfinite(glm::distance(from, to)))
    throw RunError(ErrorKind::not_finite, "a ray's ends cannot be NaN or infinity");
  const std::uint32_t ignored_bits = layer_bits(ignored);
  RayHit nearest;
  const Box everywhere = widened({}, 3 * farthest_body);
  const auto [first, last] = shares_within(from, to, everywhere);
  if (first > last || from == to) return nearest;
  const auto end_at = [&](double share) {
    return greatest(least(from + (to - from) * share, everywhere.max), everywhere.min);
  };
  for (const BodyIndex index : tree_.along(state_.bodies, end_at(first), end_at(last))) {
    const RigidBody& body = state_.bodies[index];
    world_.spent.add_work(work_of_test);
    if (body.is_sensor() || (body.layer_bit() & ignored_bits) != 0 || !world_.nodes.on_stage(body.node)) continue;
    const std::optional<LineHit> hit = body.is_map
                                           ? hit_tiles(world_.tilemaps.of(body.node), body, from, to, world_.spent)
                                           : body.outline.hit(body.to_own(from), body.to_own(to));
    if (hit && (nearest.node == 0 || hit->share < nearest.hit.share)) {
      nearest = {body.node, {hit->share, turned(hit->normal, body.facing) + 0.0}};
    }
  }
  return nearest;
}

}  // namespace phame

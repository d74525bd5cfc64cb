#include <box2d/b2_collision.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "schema/builtin_events.hpp"
#include "world/bodies/box2d_shapes.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool shapes_overlap(const b2Shape& a, const b2Shape& b, Vec2 from_a_to_b) {
  b2Transform here;
  here.SetIdentity();
  return b2TestOverlap(&a, 0, &b, 0, here, {metres(from_a_to_b), here.q});
}

/// Whether `body` overlaps `other` now, or, looking back along `travel`, has passed through it.
bool is_sensed(const Tilemaps& tilemaps, const RigidBody& body, const RigidBody& other, Vec2 travel) {
  constexpr double most_looks = 64;
  const double stride = (body.outline.thickness + (other.is_map ? 0 : other.outline.thickness)) / 2;
  const int looks = 1 + static_cast<int>(std::min(glm::length(travel) / stride, most_looks));
  Box2dShape shape(body);
  shape.strip();
  const auto meets = [&](const b2Shape& still) {
    for (int i = 0; i < looks; ++i) {
      if (shapes_overlap(still, shape.get(), body.centre() - travel * (double(i) / looks) - other.centre()))
        return true;
    }
    return false;
  };
  if (!other.is_map) {
    Box2dShape still(other);
    still.strip();
    return meets(still.get());
  }
  const TileSurface surface(tilemaps.of(other.node), other);
  if (surface.is_solid_at(body.to_stage(body.outline.centroid))) return true;
  return std::ranges::any_of(surface.edges_under(std::array{body.box.united(body.box.moved(-travel))}),
                             [&](const TileEdge& edge) {
                               std::optional<b2EdgeShape> still = box2d_edge(edge, other.facing);
                               if (still) still->m_radius = 0;
                               return still && meets(*still);
                             });
}

bool holds_pair(std::span<const Touch> touches, const Touch& touch) {
  return std::ranges::binary_search(touches, touch.pair(), {}, &Touch::pair);
}

/// Calls `visit` once for each pair of bodies that is in `some` and not in `others`.
template <typename Visit>
void for_pairs_only_in(std::span<const Touch> some, std::span<const Touch> others, Visit visit) {
  auto other = others.begin();
  for (std::size_t i = 0; i < some.size(); ++i) {
    if (i > 0 && some[i].pair() == some[i - 1].pair()) continue;
    while (other != others.end() && other->pair() < some[i].pair()) ++other;
    if (other == others.end() || other->pair() != some[i].pair()) visit(some[i]);
  }
}

}  // namespace

void Bodies::replace_touches(std::vector<Touch>& touches, std::vector<Touch> now, std::vector<Impact> impacts) {
  const auto node_at = [this](BodyIndex index) { return node_slot(state_.bodies[index].node); };
  for_pairs_only_in(touches, now, [&](const Touch& touch) {
    for (const auto& [own, other] : {std::pair{touch.a, touch.b}, std::pair{touch.b, touch.a}}) {
      if (!world_.nodes.on_stage(state_.bodies[own].node)) continue;
      world_.events.emit(static_cast<EventId>(BuiltinEvent::contact_end),
                         std::array{node_at(own), Slot{}, node_at(other)});
    }
  });
  // Of several tiles that are met at once, the hardest blow counts.
  std::ranges::stable_sort(impacts, {}, [](const Impact& one) { return std::pair(one.touch.pair(), -one.speed); });
  for_pairs_only_in(now, touches, [&](const Touch& touch) {
    const Impact& impact =
        *std::ranges::lower_bound(impacts, touch.pair(), {}, [](const Impact& one) { return one.touch.pair(); });
    const auto tell = [&](BodyIndex own, BodyIndex other, Vec2 normal) {
      world_.events.emit(static_cast<EventId>(BuiltinEvent::contact),
                         std::array{node_at(own), Slot{}, node_at(other), Slot{impact.speed}, Slot{impact.point.x},
                                    Slot{impact.point.y}, Slot{normal.x + 0.0}, Slot{normal.y + 0.0}});
    };
    tell(touch.a, touch.b, -impact.normal);
    tell(touch.b, touch.a, impact.normal);
  });
  touches = std::move(now);
}

void Bodies::sense() {
  const std::vector<RigidBody>& bodies = state_.bodies;
  // Each has the static ones, then the others. Two static bodies never meet.
  std::array<std::vector<BodyIndex>, 2> sensors;
  std::array<std::vector<BodyIndex>, 2> all;
  double reach = 0;
  if (state_.sensed.empty() && std::ranges::none_of(bodies, &RigidBody::is_sensor)) return;
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (!bodies[i].takes_part) continue;
    const bool moves = bodies[i].kind() != BodyKind::static_;
    all[moves ? 1 : 0].push_back(i);
    if (bodies[i].is_sensor()) sensors[moves ? 1 : 0].push_back(i);
    reach = std::max(reach, 2 * glm::length(bodies[i].travel));
  }

  std::vector<Impact> impacts;
  std::uint64_t tried = 0;
  const auto test = [&](BodyIndex sensor, BodyIndex seen) {
    const Touch touch{std::min(sensor, seen), std::max(sensor, seen)};
    const RigidBody& a = bodies[touch.a];
    const RigidBody& b = bodies[touch.b];
    const Vec2 travel = holds_pair(state_.sensed, touch) ? Vec2(0) : a.travel - b.travel;
    if (sensor == seen || !may_meet(a, b) || (a.is_map && b.is_map)) return;
    if (!a.box.united(a.box.moved(-travel)).overlaps(b.box)) return;
    check_limit(++tried / 2, limits::body_pairs);
    if (!(a.is_map ? is_sensed(world_.tilemaps, b, a, -travel) : is_sensed(world_.tilemaps, a, b, travel))) return;
    const RigidBody& smaller = a.outline.radius < b.outline.radius ? a : b;
    impacts.push_back(
        {touch, smaller.to_stage(smaller.outline.centroid), {0, 0}, glm::distance(a.velocity, b.velocity)});
  };
  blame(world_.class_of(bodies.back().node).at, [&] {
    tree_.for_near(bodies, sensors[0], all[1], reach, test);
    for (const std::vector<BodyIndex>& others : all) tree_.for_near(bodies, sensors[1], others, reach, test);
  });

  std::vector<Touch> now(impacts.size());
  std::ranges::transform(impacts, now.begin(), &Impact::touch);
  std::ranges::sort(now, {}, &Touch::key);
  now.erase(std::ranges::unique(now, {}, &Touch::key).begin(), now.end());
  replace_touches(state_.sensed, std::move(now), std::move(impacts));
}

std::vector<NodeId> Bodies::contacts(NodeId node) const {
  const BodyIndex index = required_index(node);
  world_.spent.add_work(state_.touches.size() + state_.sensed.size());
  std::vector<NodeId> found;
  for (const std::vector<Touch>* touches : {&state_.touches, &state_.sensed}) {
    for (const Touch& touch : *touches) {
      if (touch.a == index || touch.b == index) found.push_back(state_.bodies[touch.a + touch.b - index].node);
    }
  }
  std::ranges::sort(found, {}, [this](NodeId one) { return world_.nodes.record(one).serial; });
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace phame

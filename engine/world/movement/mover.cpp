#include "world/movement/mover.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace phame {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// A long move looks at this many cells of its way at a time, so that it costs only as far as it gets.
constexpr double cells_in_stride = 8;

double direction_of(double from, double to) { return to > from ? 1 : -1; }
/// Of two places on a way, the one that comes first.
double sooner(double a, double b, double direction) { return direction > 0 ? std::min(a, b) : std::max(a, b); }
Box grown(const Box& box, Vec2 by) { return {box.min - by, box.max + by}; }

}  // namespace

double MovedBody::flush_with(double edge, int axis, double direction) const {
  const double side = direction > 0 ? shape.max[axis] : shape.min[axis];
  const double place = edge - side;
  return (place + side - edge) * direction > 0 ? std::nextafter(place, -direction * infinity) : place;
}

Mover::Mover(const Terrain& terrain, const MovedBody& body, std::vector<Obstacle>& scratch, bool drops)
    : terrain_(&terrain), body_(body), start_(body.box()), drops_(drops), near_(&scratch) {}

void Mover::look_at(const Box& region) {
  // Whoever looks goes through all that is near.
  terrain_->effort.add(near_->size() * Effort::placing);
  if (seen_ && seen_->united(region) == *seen_) return;
  seen_ = region;
  terrain_->gather(grown(region, Vec2(2 * flush_tolerance)), *near_);
  sees_slope_ = false;
  std::erase_if(*near_, [this](const Obstacle& obstacle) {
    if (obstacle.solidity == Solidity::one_way && drops_) return true;
    const bool holds = obstacle.holds(start_);
    sees_holder_ = sees_holder_ || holds;
    sees_slope_ = sees_slope_ || obstacle.fall != 0;
    return holds;
  });
}

Box Mover::box_at(double place, int axis) const {
  Vec2 pivot = body_.pivot;
  pivot[axis] = place;
  return body_.shape.moved(pivot);
}

double Mover::stride_to(double goal, int axis) const {
  const double from = body_.pivot[axis];
  const double stride = cells_in_stride * terrain_->map.layout().tile_size[axis];
  if (std::abs(goal - from) <= stride) return goal;
  const Box cells = grown(terrain_->bounds(), terrain_->map.layout().tile_size);
  const Box box = body_.box();
  if (!cells.overlaps(box.united(box_at(goal, axis)))) return goal;
  const double direction = direction_of(from, goal);
  const double gap = direction > 0 ? cells.min[axis] - box.max[axis] : box.min[axis] - cells.max[axis];
  const double end = sooner(goal, from + direction * (std::max(gap, 0.0) + stride), direction);
  // So far out that a stride is lost in rounding.
  return end == from ? goal : end;
}

Sides Mover::move(Vec2 by) {
  const Vec2 first_strides{stride_to(body_.pivot.x + by.x, 0), stride_to(body_.pivot.y + by.y, 1)};
  look_at(start_.united(body_.shape.moved(first_strides)));
  if (sees_holder_) escape();

  Sides stopped;
  if (walk_to(body_.pivot.x + by.x, by.y >= 0)) (by.x > 0 ? stopped.right : stopped.left) = true;
  if (slide_to(body_.pivot.y + by.y, 1)) (by.y > 0 ? stopped.bottom : stopped.top) = true;
  return stopped;
}

bool Mover::slide_to(double goal, int axis) {
  while (body_.pivot[axis] != goal) {
    const double end = stride_to(goal, axis);
    look_at(body_.box().united(box_at(end, axis)));
    if (slide_among_near(end, axis)) return true;
  }
  return false;
}

bool Mover::slide_among_near(double goal, int axis) {
  const double direction = direction_of(body_.pivot[axis], goal);
  const Box box = body_.box();
  const double front = direction > 0 ? box.max[axis] : box.min[axis];
  const bool falls = axis == 1 && direction > 0;
  double end = goal;
  for (const Obstacle& obstacle : *near_) {
    if ((obstacle.solidity == Solidity::one_way && !falls) || !share_range(obstacle.box, box, 1 - axis)) continue;
    const Obstacle::Range range = obstacle.range_met_by(box, axis);
    const double edge = direction > 0 ? range.min : range.max;
    if ((edge - front) * direction >= -flush_tolerance) {
      end = sooner(end, body_.flush_with(edge, axis, direction), direction);
    }
  }
  body_.pivot[axis] = end;
  return end != goal;
}

bool Mover::walk_to(double x, bool clings) {
  while (body_.pivot.x != x) {
    const double end = stride_to(x, 0);
    const Box way = body_.box().united(box_at(end, 0));
    look_at(way);
    if (!sees_slope_) {
      if (slide_among_near(end, 0)) return true;
      continue;
    }
    // From one corner to the next, a slope rises or falls by a cell at most.
    look_at(grown(way, {0, terrain_->map.layout().tile_size.y}));
    if (follow_floor(next_corner(end), clings)) return true;
  }
  return false;
}

/// The first place on the way at which a side of the body passes a side of an obstacle. Up to there the body is over
/// the same obstacles, and the top of each is a straight line.
double Mover::next_corner(double goal) const {
  const double from = body_.pivot.x;
  const double direction = direction_of(from, goal);
  double end = goal;
  for (const Obstacle& obstacle : *near_) {
    for (const double edge : {obstacle.box.min.x, obstacle.box.max.x}) {
      for (const double side : {-1.0, 1.0}) {
        const double place = body_.flush_with(edge, 0, side);
        if ((place - from) * direction > 0) end = sooner(end, place, direction);
      }
    }
  }
  return end;
}

bool Mover::follow_floor(double goal, bool clings) {
  const double from = body_.pivot.x;
  const Box before = body_.box();
  Box passed = before.united(box_at(goal, 0));
  if (goal > from) {
    passed.min.x += flush_tolerance;
  } else {
    passed.max.x -= flush_tolerance;
  }
  const auto is_passed = [&passed](const Obstacle& one) {
    return one.box.min.x < passed.max.x && passed.min.x < one.box.max.x;
  };
  const auto is_floor = [&](const Obstacle& one) {
    return is_passed(one) && one.top_under(before) >= before.max.y - flush_tolerance;
  };

  double ceiling = -infinity;
  bool stands = false;
  for (const Obstacle& obstacle : *near_) {
    if (is_floor(obstacle)) {
      stands = stands || obstacle.top_under(before) <= before.max.y + flush_tolerance;
    } else if (is_passed(obstacle) && obstacle.solidity == Solidity::solid) {
      if (obstacle.box.max.y > before.min.y + flush_tolerance) return true;
      ceiling = std::max(ceiling, obstacle.box.max.y);
    }
  }

  const double highest_feet = ceiling + body_.shape.size().y;
  double fraction = 1;
  for (const Obstacle& obstacle : *near_) {
    const double last = obstacle.top_under(box_at(goal, 0));
    if (!is_floor(obstacle) || last >= highest_feet - flush_tolerance) continue;
    const double first = obstacle.top_under(before);
    fraction = std::min(fraction, first > highest_feet ? (first - highest_feet) / (first - last) : 0);
  }
  body_.pivot.x = fraction < 1 ? from + (goal - from) * fraction : goal;

  double floor = infinity;
  for (const Obstacle& obstacle : *near_) {
    if (is_floor(obstacle)) floor = std::min(floor, obstacle.top_under(body_.box()));
  }
  if (floor < before.max.y || (stands && clings)) body_.pivot.y = body_.flush_with(floor, 1, 1);
  return fraction < 1;
}

/// Takes the shortest straight way out that leads through no other solid. If there is none, it stays.
void Mover::escape() {
  struct Way {
    int axis;
    double direction;
    double goal;
  };
  const Vec2 from = body_.pivot;
  std::array<Way, 4> ways{{{1, -1, from.y}, {0, -1, from.x}, {0, 1, from.x}, {1, 1, from.y}}};
  terrain_->gather(start_, *near_);
  for (const Obstacle& obstacle : *near_) {
    if (!obstacle.holds(start_)) continue;
    for (Way& way : ways) {
      const Obstacle::Range range = obstacle.range_met_by(start_, way.axis);
      const double clear = body_.flush_with(way.direction > 0 ? range.max : range.min, way.axis, -way.direction);
      way.goal = sooner(way.goal, clear, -way.direction);
    }
  }

  double shortest = infinity;
  for (const Way& way : ways) {
    const double length = std::abs(way.goal - from[way.axis]);
    Mover trial(*terrain_, {from, body_.shape}, *near_, true);
    if (length >= shortest || trial.slide_to(way.goal, way.axis)) continue;
    shortest = length;
    body_ = trial.body();
  }
  start_ = body_.box();
  seen_.reset();
}

bool Mover::on_ground() {
  const Box box = body_.box();
  look_at({{box.min.x, box.max.y}, box.max});
  return std::ranges::any_of(*near_, [&box](const Obstacle& obstacle) {
    return share_range(obstacle.box, box, 0) && std::abs(obstacle.top_under(box) - box.max.y) <= flush_tolerance;
  });
}

}  // namespace phame

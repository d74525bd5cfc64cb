#pragma once

#include "world/movement/terrain.hpp"

namespace phame {

/// A box that moves: where its pivot is, and the box about that.
struct MovedBody {
  Vec2 pivot{0, 0};
  Box shape;

  [[nodiscard]] Box box() const { return shape.moved(pivot); }
  /// Where the pivot is along `axis` when the side that faces `direction` meets `edge`. Rounding never takes it past.
  [[nodiscard]] double flush_with(double edge, int axis, double direction) const;
};

struct Sides {
  bool left = false;
  bool right = false;
  bool top = false;
  bool bottom = false;
};

/// Takes a body through a terrain, one axis at a time. Each leg is solved for its first contact, so no speed tunnels.
/// Solids that hold the body at the start do not stop it.
///
///     Mover mover(terrain, body, scratch);
///     const Sides stopped = mover.move({3, 5});
///     body = mover.body();
class Mover {
 public:
  /// With `drops`, one-way obstacles stop nothing.
  Mover(const Terrain& terrain, const MovedBody& body, std::vector<Obstacle>& scratch, bool drops = false);

  [[nodiscard]] const MovedBody& body() const { return body_; }

  /// Comes out of any solid that it is in, then moves along x and then y.
  Sides move(Vec2 by);
  /// Takes the pivot to `x`, up any slope on the way, and with `clings` down them too. True if it was stopped.
  bool walk_to(double x, bool clings);
  /// Takes the pivot straight to `goal` along one axis. True if it was stopped.
  bool slide_to(double goal, int axis);
  [[nodiscard]] bool on_ground();

 private:
  /// Makes `near_` hold all that touches the region.
  void look_at(const Box& region);
  /// How far towards `goal` one look at the terrain should go.
  [[nodiscard]] double stride_to(double goal, int axis) const;
  [[nodiscard]] Box box_at(double place, int axis) const;
  bool slide_among_near(double goal, int axis);
  [[nodiscard]] double next_corner(double goal) const;
  bool follow_floor(double goal, bool clings);
  void escape();

  const Terrain* terrain_;
  MovedBody body_;
  Box start_;
  bool drops_;
  std::vector<Obstacle>* near_;
  std::optional<Box> seen_;
  bool sees_slope_ = false;
  bool sees_holder_ = false;
};

}  // namespace phame

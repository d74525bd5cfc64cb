#pragma once

#include "world/space/box.hpp"

namespace phame {

/// A 2D transform, given by where it takes the two unit vectors and the zero point. `(a * b)` applies `b` first.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 offset{0, 0};

  [[nodiscard]] Vec2 apply_to_vector(Vec2 vector) const { return x_axis * vector.x + y_axis * vector.y; }
  [[nodiscard]] Vec2 apply(Vec2 point) const { return apply_to_vector(point) + offset; }
  /// The smallest box around the transformed one.
  [[nodiscard]] Box apply(const Box& box) const {
    const Box across = Box::between(x_axis * box.min.x, x_axis * box.max.x);
    const Box down = Box::between(y_axis * box.min.y, y_axis * box.max.y);
    return {across.min + down.min + offset, across.max + down.max + offset};
  }

  [[nodiscard]] double determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }
  /// The point that `apply` takes to `point`. Where a scale of 0 leaves no single one, it is the zero point.
  [[nodiscard]] Vec2 undo(Vec2 point) const {
    const double area = determinant();
    if (area == 0) return {0, 0};
    const Vec2 from = point - offset;
    return Vec2{from.x * y_axis.y - from.y * y_axis.x, from.y * x_axis.x - from.x * x_axis.y} / area;
  }

  bool operator==(const Affine&) const = default;
  Affine operator*(const Affine& inner) const {
    return {apply_to_vector(inner.x_axis), apply_to_vector(inner.y_axis), apply(inner.offset)};
  }
};

}  // namespace phame

#include "render/coverage_band.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "render/atlas.hpp"

namespace phame {
namespace {

/// Parts that wind twice are covered once, which is the non-zero rule.
std::uint8_t coverage(float winding) { return to_byte(std::min(std::abs(winding), 1.0F)); }

using TileBytes = std::array<std::uint8_t, sizeof(CoverageBand::Tile)>;

TileBytes shuffled(const TileBytes& bytes) {
  TileBytes out;
  for (std::size_t i = 0; i < out.size() / 2; ++i) {
    out[2 * i] = bytes[i];
    out[2 * i + 1] = bytes[out.size() / 2 + i];
  }
  return out;
}

}  // namespace

void CoverageBand::begin(glm::ivec2 size) {
  size_ = size;
  next_tile_ = 0;
  last_fill_ = Fill::empty;
  winding_ = {};
  const std::size_t tiles = size.x / tile_side + 1;
  if (tiles > touched_tiles_.size()) {
    touched_tiles_.resize(tiles);
    steps_.resize(tiles * tile_side);
  }
}

void CoverageBand::add(const Edge& edge) {
  const double top = std::max(std::min(edge.from.y, edge.to.y), 0.0);
  const double bottom = std::min(std::max(edge.from.y, edge.to.y), static_cast<double>(size_.y));
  if (!(bottom - top > 1e-9)) return;
  const double slope = (edge.to.x - edge.from.x) / (edge.to.y - edge.from.y);
  const double sign = edge.to.y > edge.from.y ? 1 : -1;
  for (int row = static_cast<int>(top); row < bottom; ++row) {
    const double enters = std::max<double>(row, top);
    const double leaves = std::min<double>(row + 1, bottom);
    const double a = edge.from.x + (enters - edge.from.y) * slope;
    const double b = edge.from.x + (leaves - edge.from.y) * slope;
    add_in_row(row, std::min(a, b), std::max(a, b), sign * (leaves - enters));
  }
}

void CoverageBand::add_in_row(int row, double left, double right, double height) {
  if (!(left < size_.x)) return;
  if (right <= 0 || right - left < 1e-9) return add_in_pixel(row, std::max(left, 0.0), height);
  const double height_per_pixel = height / (right - left);
  if (left < 0) add_in_pixel(row, 0, -left * height_per_pixel);
  const double end = std::min<double>(right, size_.x);
  for (double x = std::max(left, 0.0); x < end;) {
    const double next = std::min<double>(static_cast<int>(x) + 1, end);
    add_in_pixel(row, (x + next) / 2, (next - x) * height_per_pixel);
    x = next;
  }
}

void CoverageBand::add_in_pixel(int row, double x, double height) {
  const auto add_step = [&](int column, double step) {
    if (column >= size_.x) return;
    steps_[column][row] += static_cast<float>(step);
    touched_tiles_[column / tile_side] = 1;
  };
  const int column = static_cast<int>(x);
  add_step(column, height * (column + 1 - x));
  add_step(column + 1, height * (x - column));
}

CoverageBand::Fill CoverageBand::take(Tile& tile) {
  const int index = next_tile_++;
  if (touched_tiles_[index] == 0) {
    const auto all_rows = [this](std::uint8_t value) {
      return std::all_of(winding_.begin(), winding_.begin() + size_.y,
                         [value](float winding) { return coverage(winding) == value; });
    };
    if (last_fill_ != Fill::partial) return last_fill_;
    if (all_rows(0)) return last_fill_ = Fill::empty;
    if (all_rows(255)) return last_fill_ = Fill::solid;
  }
  last_fill_ = Fill::partial;
  touched_tiles_[index] = 0;
  TileBytes bytes;
  PixelColumn winding = winding_;
  for (int x = 0; x < tile_side; ++x) {
    const PixelColumn step = std::exchange(steps_[index * tile_side + x], {});
    for (int y = 0; y < tile_side; ++y) bytes[x * tile_side + y] = coverage(winding[y] += step[y]);
  }
  winding_ = winding;
  // Four perfect shuffles turn columns into rows, a vector at a time.
  static_assert(tile_side == 16);
  tile = std::bit_cast<Tile>(shuffled(shuffled(shuffled(shuffled(bytes)))));
  return Fill::partial;
}

}  // namespace phame

#include "text/distances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace phame {
namespace {

/// Less than FreeType's 64th of a pixel, so that a point this far from an edge is not past the next one.
constexpr double hair = 1.0 / 256;
constexpr double most_probes = 64;
/// Each probe looks at every edge. Past this many looks, overlapping parts of a glyph are not told apart.
constexpr std::size_t most_looks = 20'000'000;

double squared(Vec2 v) { return v.x * v.x + v.y * v.y; }

/// +1 or -1 if the edge crosses the level `y`, by its direction, and where it does.
std::pair<double, int> crossing(const Edge& edge, double y) {
  if ((edge.from.y <= y) == (edge.to.y <= y)) return {0, 0};
  const Vec2 along = edge.to - edge.from;
  return {edge.from.x + along.x * (y - edge.from.y) / along.y, along.y > 0 ? 1 : -1};
}

bool is_inside(std::span<const Edge> edges, Vec2 point) {
  int winding = 0;
  for (const Edge& edge : edges) {
    const auto [x, turn] = crossing(edge, point.y);
    if (x < point.x) winding += turn;
  }
  return winding != 0;
}

/// The parts of the edges that have the shape on one side only.
std::vector<Edge> rim_of(std::span<const Edge> edges) {
  std::size_t looks = 0;
  std::vector<Edge> rim;
  for (const Edge& edge : edges) {
    const Vec2 along = edge.to - edge.from;
    const double length = std::sqrt(squared(along));
    const int probes = static_cast<int>(std::min(std::ceil(length * 2), most_probes));
    looks += probes * edges.size();
    if (probes > 0 && looks > most_looks) {
      rim.push_back(edge);
      continue;
    }
    bool continues = false;
    for (int i = 0; i < probes; ++i) {
      const auto point = [&](double step) { return edge.from + along * (step / probes); };
      const Vec2 aside = Vec2(along.y, -along.x) * (hair / length);
      const bool is_rim = is_inside(edges, point(i + 0.5) + aside) != is_inside(edges, point(i + 0.5) - aside);
      if (is_rim && !continues) rim.push_back({point(i), {}});
      if (is_rim) rim.back().to = point(i + 1);
      continues = is_rim;
    }
  }
  return rim;
}

/// Lowers the squared distances of the pixels within `reach` of the edge.
void approach(const Edge& edge, const PixelBox& box, double reach, std::vector<float>& nearest) {
  const Vec2 from = edge.from - Vec2(box.corner) - 0.5;
  const Vec2 along = edge.to - edge.from;
  const double per_length = 1 / squared(along);
  const auto range = [&](int axis) {
    const auto pixel = [&](double at) { return static_cast<int>(std::clamp<double>(at, 0, box.size[axis])); };
    return std::pair(pixel(from[axis] + std::min(along[axis], 0.0) - reach),
                     pixel(from[axis] + std::max(along[axis], 0.0) + reach + 1));
  };
  const auto [left, right] = range(0);
  const auto [top, bottom] = range(1);
  for (int y = top; y < bottom; ++y) {
    float* row = &nearest[static_cast<std::size_t>(y) * box.size.x];
    for (int x = left; x < right; ++x) {
      const Vec2 to_pixel = Vec2(x, y) - from;
      const double part = std::clamp((to_pixel.x * along.x + to_pixel.y * along.y) * per_length, 0.0, 1.0);
      row[x] = std::min(row[x], static_cast<float>(squared(to_pixel - along * part)));
    }
  }
}

}  // namespace

std::vector<float> signed_distances(std::span<const Edge> edges, const PixelBox& box, double reach) {
  std::vector<float> field(box.area(), static_cast<float>(reach * reach));
  for (const Edge& edge : rim_of(edges)) approach(edge, box, reach, field);

  std::vector<std::pair<double, int>> crossings;
  float* pixel = field.data();
  for (int y = 0; y < box.size.y; ++y) {
    crossings.clear();
    for (const Edge& edge : edges) {
      if (const auto found = crossing(edge, box.corner.y + y + 0.5); found.second != 0) crossings.push_back(found);
    }
    std::ranges::sort(crossings);
    auto next = crossings.begin();
    int winding = 0;
    for (int x = 0; x < box.size.x; ++x, ++pixel) {
      for (; next != crossings.end() && next->first < box.corner.x + x + 0.5; ++next) winding += next->second;
      *pixel = winding != 0 ? std::sqrt(*pixel) : -std::sqrt(*pixel);
    }
  }
  return field;
}

void spread_coverage(std::vector<std::uint8_t>& coverage, glm::ivec2 size, double width) {
  const std::vector<std::uint8_t> source = coverage;
  const int reach = static_cast<int>(std::ceil(width));
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      // Corners count as a little nearer than they are, so that a width of 1 goes all round a pixel font's letters.
      const double distance =
          std::max(std::sqrt(squared({across, down})) - 0.42, std::max<double>(std::abs(across), std::abs(down)));
      const unsigned weight = coverage_at_depth(width + 0.5 - distance);
      for (int y = std::max(down, 0); weight != 0 && y < size.y + std::min(down, 0); ++y) {
        for (int x = std::max(across, 0); x < size.x + std::min(across, 0); ++x) {
          std::uint8_t& pixel = coverage[y * size.x + x];
          pixel = std::max(pixel, static_cast<std::uint8_t>(source[(y - down) * size.x + x - across] * weight / 255));
        }
      }
    }
  }
}

std::uint8_t coverage_at_depth(double depth) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(depth + 0.5, 0.0, 1.0) * 255));
}

}  // namespace phame

#include "assets/packing/page_layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "assets/packing/max_rects.hpp"

namespace phame {
namespace {

using Indices = std::vector<std::size_t>;

std::int64_t area_of(int width, int height) { return std::int64_t{width} * height; }

/// One order in which to place the rectangles.
struct Strategy {
  Indices order;
  /// The shortest padded side of any rectangle from each place in the order on.
  std::vector<int> thinnest;
  bool rotate;
};

/// Finds the layout of one page by trying several orders at many widths.
class PageSearch {
 public:
  PageSearch(std::span<const ImageRegion> rectangles, const Indices& waiting, const PageRules& rules)
      : rectangles_(rectangles), waiting_(&waiting), rules_(rules) {
    for (const bool rotate : {false, true}) {
      if (rotate && !rules.rotate) break;
      add_strategy(rotate, [](int w, int h) { return std::pair(w * h, h); });
      add_strategy(rotate, [](int w, int h) { return std::pair(std::max(w, h), std::min(w, h)); });
      add_strategy(rotate, [=](int w, int h) { return rotate && w < h ? std::pair(w, h) : std::pair(h, w); });
      if (!rotate) add_strategy(rotate, [](int w, int h) { return std::pair(w, h); });
    }
  }

  PageLayout best(std::size_t page_number, Progress& progress) const {
    const std::vector<int> widths = widths_to_try();
    progress.begin("trying layouts for page " + std::to_string(page_number), widths.size() * strategies_.size());
    PageLayout best;
    for (const int width : widths) {
      for (const Strategy& strategy : strategies_) {
        PageLayout layout = fill(strategy, width);
        if (best.places.empty() || cost(layout) < cost(best)) best = std::move(layout);
        progress.advance();
      }
    }
    return best;
  }

 private:
  template <typename Key>
  void add_strategy(bool rotate, Key key) {
    Strategy strategy{*waiting_, std::vector<int>(waiting_->size()), rotate};
    std::ranges::stable_sort(strategy.order, std::greater(), [&](std::size_t index) {
      return key(rectangles_[index].width, rectangles_[index].height);
    });
    int thinnest = rules_.max_side;
    for (std::size_t i = strategy.order.size(); i-- > 0;) {
      const ImageRegion& size = rectangles_[strategy.order[i]];
      thinnest = std::min({thinnest, size.width, size.height});
      strategy.thinnest[i] = thinnest + rules_.padding;
    }
    strategies_.push_back(std::move(strategy));
  }

  [[nodiscard]] int page_side(int used) const {
    return rules_.power_of_two ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(used))) : used;
  }

  /// The widest page, and a spread around the square that would hold everything.
  [[nodiscard]] std::vector<int> widths_to_try() const {
    std::int64_t area = 0;
    int widest = 1;
    for (const std::size_t index : *waiting_) {
      const ImageRegion& size = rectangles_[index];
      area += area_of(size.width + rules_.padding, size.height + rules_.padding);
      widest = std::max(widest, size.width);
    }
    const int most = rules_.max_side;
    if (area > area_of(most + rules_.padding, most + rules_.padding)) return {most};

    // A layout takes time by the square of its size, and larger ones have less to gain from being tried again.
    constexpr std::size_t effort = 50'000'000;
    const auto steps =
        static_cast<int>(std::clamp<std::size_t>(effort / (waiting_->size() * waiting_->size()), 2, 128));
    const auto square = static_cast<int>(std::sqrt(static_cast<double>(area)));
    const int from = std::min(most, std::max({widest, square / 2, static_cast<int>(area / most)}));
    const int to = std::clamp(2 * square, from, most);
    std::vector<int> widths;
    for (int step = 0; step <= steps; ++step) widths.push_back(page_side(from + (to - from) * step / steps));
    widths.push_back(most);
    widths.erase(std::ranges::unique(widths).begin(), widths.end());
    return widths;
  }

  /// Places what fits, on a page that is then cut down to what it holds.
  [[nodiscard]] PageLayout fill(const Strategy& strategy, int width) const {
    const int padding = rules_.padding;
    MaxRects space(width + padding, rules_.max_side + padding);
    PageLayout layout;
    for (std::size_t i = 0; i < strategy.order.size(); ++i) {
      const ImageRegion& size = rectangles_[strategy.order[i]];
      space.forget_thinner_than(strategy.thinnest[i]);
      const std::optional<ImageRegion> taken = space.take(size.width + padding, size.height + padding, strategy.rotate);
      if (!taken) continue;
      const ImageRegion region{taken->x, taken->y, taken->width - padding, taken->height - padding};
      layout.places.push_back({strategy.order[i], region, region.width != size.width});
      layout.width = std::max(layout.width, page_side(region.x + region.width));
      layout.height = std::max(layout.height, page_side(region.y + region.height));
    }
    return layout;
  }

  /// Holding more comes first, then being smaller, then being squarer.
  static std::tuple<std::int64_t, std::int64_t, int> cost(const PageLayout& layout) {
    std::int64_t held = 0;
    for (const PageLayout::Place& place : layout.places) held += area_of(place.region.width, place.region.height);
    return {-held, area_of(layout.width, layout.height), std::max(layout.width, layout.height)};
  }

  std::span<const ImageRegion> rectangles_;
  const Indices* waiting_;
  PageRules rules_;
  std::vector<Strategy> strategies_;
};

}  // namespace

std::vector<PageLayout> lay_out_pages(std::span<const ImageRegion> rectangles, const PageRules& rules,
                                      Progress& progress) {
  const auto padded_area = [&](std::size_t index) {
    return area_of(rectangles[index].width + rules.padding, rectangles[index].height + rules.padding);
  };
  // Each page chooses among so many pages' worth, or thousands of small pages would each sort all that is left.
  std::int64_t room = 32 * area_of(rules.max_side + rules.padding, rules.max_side + rules.padding);
  Indices waiting;
  std::vector<bool> placed(rectangles.size());
  std::vector<PageLayout> pages;
  for (std::size_t next = 0; next < rectangles.size() || !waiting.empty();) {
    for (; next < rectangles.size() && room > 0; room -= padded_area(next++)) waiting.push_back(next);
    pages.push_back(PageSearch(rectangles, waiting, rules).best(pages.size() + 1, progress));
    for (const PageLayout::Place& place : pages.back().places) {
      placed[place.index] = true;
      room += padded_area(place.index);
    }
    std::erase_if(waiting, [&](std::size_t index) { return placed[index]; });
  }
  return pages;
}

}  // namespace phame

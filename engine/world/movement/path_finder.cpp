#include "world/movement/path_finder.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "world/movement/path_steps.hpp"

namespace phame {
namespace {

/// What is known of a cell. `reached + i` says that its shortest way ends in step i.
namespace mark {
constexpr std::uint8_t unread = 0;
constexpr std::uint8_t blocked = 1;
constexpr std::uint8_t free = 2;
constexpr std::uint8_t reached = 8;
}  // namespace mark

/// Cells are read from the map in strips of a row, when the search first comes to them.
constexpr int strip = TileGrid::chunk_side;
/// No step goes further.
constexpr int margin_rows = 2;
constexpr int step_bits = 3;

}  // namespace

class PathFinder::Search {
 public:
  Search(PathFinder& owner, const LiveMap& map, const Query& query)
      : owner_(owner),
        map_(map),
        query_(query),
        steps_(map.layout(), query.diagonal),
        // A spare strip lies before each row, and so after the one above.
        stride_((map.layout().cells.x + 2 * strip - 1) / strip * strip) {
    const std::size_t size = static_cast<std::size_t>(stride_) * (map.layout().cells.y + 2 * margin_rows + 1);
    if (owner.marks_.size() < size) owner.marks_.resize(size);
    owner.buckets_.resize(bucket_count);
    marks_ = owner.marks_.data();
    for (int shift = 0; shift < 2; ++shift) {
      for (int i = 0; i < steps_.count(); ++i) {
        const MapCell by = steps_.step(shift, i);
        moves_[shift][i] = {by, by.y * stride_ + by.x};
      }
    }
  }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  ~Search() {
    for (const std::size_t first : owner_.marked_strips_) std::fill_n(marks_ + first, strip, mark::unread);
    owner_.marked_strips_.clear();
    while (next_bucket()) owner_.buckets_[bucket_].clear();
  }

  /// Whether there is a way.
  bool run() {
    if (mark_at(index_of(query_.from)) == mark::blocked || mark_at(index_of(query_.to)) == mark::blocked) return false;
    const std::ptrdiff_t goal = index_of(query_.to);
    add(query_.from, 0, 0);
    while (next_bucket()) {
      // The newest first, so that of equally good ways one is followed to its end.
      for (std::vector<Arrival>& stack = owner_.buckets_[bucket_]; !stack.empty();) {
        const Arrival arrival = stack.back();
        stack.pop_back();
        const MapCell cell{arrival.column, arrival.row_and_step >> step_bits};
        const std::ptrdiff_t index = index_of(cell);
        if (marks_[index] != mark::free) continue;
        marks_[index] = mark::reached + (arrival.row_and_step & (PathSteps::most - 1));
        if (index == goal) return true;
        add_neighbours(cell, index);
      }
    }
    return false;
  }

  void trace_back(std::vector<MapCell>& path) const {
    for (MapCell cell = query_.to; cell != query_.from;) {
      path.push_back(cell);
      const int step = marks_[index_of(cell)] - mark::reached;
      // How many lines a step crosses does not depend on the shift, so either tells which line it came from.
      cell -= moves_[steps_.shift_of(cell - moves_[0][step].by)][step].by;
    }
  }

 private:
  struct Move {
    MapCell by{0, 0};
    std::ptrdiff_t offset = 0;
  };

  [[nodiscard]] std::ptrdiff_t index_of(MapCell cell) const {
    return (cell.y + margin_rows) * stride_ + cell.x + strip;
  }

  std::uint8_t mark_at(std::ptrdiff_t index) {
    if (marks_[index] == mark::unread) [[unlikely]]
      read_strip(index / strip * strip);
    return marks_[index];
  }

  [[gnu::noinline]] void read_strip(std::ptrdiff_t first) {
    owner_.marked_strips_.push_back(first);
    std::uint8_t* const marks = marks_ + first;
    std::fill_n(marks, strip, mark::blocked);
    const MapCell cell(first % stride_ - strip, first / stride_ - margin_rows);
    if (!map_.layout().contains(cell)) return;
    const int count = std::min(strip, map_.layout().cells.x - cell.x);
    std::array<std::uint8_t, strip> solid{};
    std::array<TileId, strip> tiles{};
    for (std::size_t layer = 0; layer < map_.layer_count(); ++layer) {
      if (query_.layer && layer != *query_.layer) continue;
      map_.tiles(layer).read_row(cell, std::span(tiles).first(count));
      for (int i = 0; i < count; ++i) solid[i] |= int{map_.shape_of(tiles[i], layer).solidity == Solidity::solid};
    }
    for (int i = 0; i < count; ++i) marks[i] = mark::free - solid[i];
  }

  void add_neighbours(MapCell cell, std::ptrdiff_t index) {
    const std::array<Move, PathSteps::most>& moves = moves_[steps_.shift_of(cell)];
    const int straight = steps_.straight_count();
    // Masks, since in a maze each test by itself would be a toss-up.
    unsigned open = 0;
    unsigned fresh = 0;
    for (int i = 0; i < straight; ++i) {
      const std::uint8_t found = mark_at(index + moves[i].offset);
      open |= unsigned{found != mark::blocked} << i;
      fresh |= unsigned{found == mark::free} << i;
    }
    if (steps_.count() > straight) {
      for (unsigned corners = open & (open >> 1U | open << 3U); corners != 0; corners &= corners - 1) {
        const int i = straight + std::countr_zero(corners);
        fresh |= unsigned{mark_at(index + moves[i].offset) == mark::free} << i;
      }
    }
    const std::int64_t rest = steps_.least_cost(cell, query_.to);
    for (; fresh != 0; fresh &= fresh - 1) {
      const int i = std::countr_zero(fresh);
      const MapCell next = cell + moves[i].by;
      const int cost = i < straight ? PathSteps::straight_cost : PathSteps::diagonal_cost;
      add(next, i, static_cast<std::uint32_t>(cost + steps_.least_cost(next, query_.to) - rest));
    }
  }

  void add(MapCell cell, int step, std::uint32_t detour) {
    const std::uint32_t bucket = (bucket_ + detour) % bucket_count;
    owner_.buckets_[bucket].push_back({cell.x, cell.y << step_bits | step});
    filled_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
  }

  /// Goes round the ring to the next bucket that has been added to, which may be the same one.
  bool next_bucket() {
    std::uint64_t ahead = ~std::uint64_t{0} << bucket_ % 64;
    for (std::size_t i = 0; i <= filled_.size(); ++i, ahead = ~std::uint64_t{0}) {
      const std::size_t word = (bucket_ / 64 + i) % filled_.size();
      if ((filled_[word] & ahead) == 0) continue;
      const int bit = std::countr_zero(filled_[word] & ahead);
      filled_[word] ^= std::uint64_t{1} << bit;
      bucket_ = static_cast<std::uint32_t>(word * 64 + bit);
      return true;
    }
    return false;
  }

  PathFinder& owner_;
  const LiveMap& map_;
  Query query_;
  PathSteps steps_;
  std::ptrdiff_t stride_;
  std::uint8_t* marks_;
  std::array<std::array<Move, PathSteps::most>, 2> moves_;
  std::array<std::uint64_t, bucket_count / 64> filled_{};
  std::uint32_t bucket_ = 0;
};

std::span<const MapCell> PathFinder::find(const LiveMap& map, const Query& query) {
  path_.clear();
  cells_read_ = 0;
  if (!map.layout().contains(query.from) || !map.layout().contains(query.to)) return path_;
  Search search(*this, map, query);
  if (search.run()) search.trace_back(path_);
  cells_read_ = marked_strips_.size() * strip;
  return path_;
}

}  // namespace phame

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "phame/game.hpp"
#include "runtime/explore/random_player.hpp"
#include "runtime/explore/traits.hpp"

namespace phame {

/// A place to play on from, with the habits that led there.
struct Moment {
  std::shared_ptr<const Game::Snapshot> snapshot;
  std::uint64_t tick = 0;
  Habits habits;
};

/// Counts how often play has come to each value of each trait and pair of traits, and keeps moments for the rarest.
/// Each trait and pair is an *aspect* with an equal share of the choices, so one that always has new values, such as a
/// clock, cannot crowd the others out.
class Frontier {
 public:
  /// Gives the present moment. It is called only for one that is to be kept.
  using Keeper = std::function<std::shared_ptr<const Moment>()>;

  Frontier(Random& random, std::size_t most_moments) : random_(random), most_moments_(most_moments) {}

  /// A value counts once in each stretch of play.
  void begin_stretch() { ++stretch_; }
  /// Returns whether a trait has a value that it has never had. Without a keeper, it only counts.
  bool note(std::span<const Trait> traits, std::uint64_t tick, const Keeper& keeper);
  void note_new_step(const Keeper& keeper);
  /// Null if none is kept.
  std::shared_ptr<const Moment> pick();

 private:
  struct Cell {
    std::uint32_t visits = 0;
    std::uint32_t last_stretch = 0;
  };
  struct Kept {
    Cell* cell;
    /// For a pair, the cell of one of its traits: a rare place counts for more in a rare level.
    const Cell* setting;
    std::shared_ptr<const Moment> moment;

    [[nodiscard]] double weight() const;
  };
  struct Aspect {
    /// Only looked up, never walked.
    std::unordered_map<std::uint64_t, Cell> cells;
    std::vector<Kept> kept;
  };
  struct Visit {
    std::uint64_t tick;
    const Keeper& keeper;
  };

  /// Null if there is no room for another cell.
  Cell* visit(Aspect& aspect, std::uint64_t value, const Cell* setting, const Visit& now);
  void keep(Aspect& aspect, Kept kept, const Keeper& keeper);
  Kept& pick_in(Aspect& aspect);

  Random& random_;
  std::size_t most_moments_;
  /// By the ids of two traits, or of one twice.
  std::map<std::pair<std::uint32_t, std::uint32_t>, Aspect> aspects_;
  /// Its cells are moments at which a step first ran, and their visits the times that they were picked.
  Aspect new_steps_;
  std::size_t cell_count_ = 0;
  std::size_t kept_count_ = 0;
  std::uint32_t stretch_ = 1;
};

}  // namespace phame

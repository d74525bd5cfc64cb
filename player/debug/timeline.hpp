#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "playthrough.hpp"
#include "runtime/replays/cue.hpp"

namespace phame {

/// Takes a game to any tick of its run, by playing the same input again. Until then it costs nothing.
class Timeline {
 public:
  /// Before the game starts.
  explicit Timeline(Playthrough& playthrough);

  /// Goes towards a tick until the clock shows `deadline`. True once it is there, or the game has ended before it.
  bool seek(std::uint64_t goal, double deadline);
  /// Loads the game's files again, and leaves it before tick 0. If they have errors, it returns those and changes
  /// nothing.
  std::string reload();
  /// Forgets the input that lies ahead, so that the player can give other.
  void branch_off();

  /// The last tick that the run has come to.
  [[nodiscard]] std::uint64_t furthest() const;

 private:
  /// Copies the input from the game, if it has played on.
  void catch_up();
  void keep_moment();

  Playthrough& playthrough_;
  /// By the tick that follows each.
  std::map<std::uint64_t, std::shared_ptr<const Game::Snapshot>> moments_;
  std::uint64_t ticks_between_moments_ = 120;
  std::vector<Cue> cues_;
  std::uint64_t furthest_ = 0;
  /// The game hears the player, and so has all the input there is.
  bool is_live_ = true;
};

}  // namespace phame

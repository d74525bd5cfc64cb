#pragma once

#include <vector>

#include "base/random.hpp"
#include "phame/input.hpp"

namespace phame {

class Game;

/// Plays at random, with habits of its own: which controls it uses at all, and how long it holds and rests each.
/// Players that all used everything alike would never hold one direction for long, or leave the pause key alone.
class RandomPlayer {
 public:
  /// It lets go of all that the game has held.
  RandomPlayer(Game& game, Random& random);

  /// Feeds the input for the next tick.
  void play();

 private:
  struct Habit {
    InputId button;
    /// In each tick.
    double press_chance;
    double release_chance;
    bool is_down = false;
  };

  /// One in a number of ticks that is as likely to be of any magnitude up to `most_ticks`.
  double pick_chance(double most_ticks);
  Vec2 pick_point();

  Game& game_;
  Random& random_;
  std::vector<Habit> habits_;
  double move_chance_ = 0;
};

}  // namespace phame

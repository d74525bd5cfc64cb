#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "phame/input.hpp"

namespace phame {

class Game;

/// The buttons that a game may care for. Those of one action are one control.
using Controls = std::vector<std::vector<InputId>>;
Controls grouped_controls(const Game& game);

/// Which controls a player uses at all, and how long it holds and rests each. Players that all used everything alike
/// would never hold one direction for long, or leave the pause key alone. The chances are for each tick.
struct Habits {
  struct OfButton {
    InputId button;
    double press_chance;
    double release_chance;
    bool is_down;
  };

  /// One for each control, and then one for a key that the game may not name.
  std::vector<OfButton> buttons;
  double move_chance = 0;
  double click_chance = 0;
};

class RandomPlayer {
 public:
  /// More often than not it takes most of its habits from `earlier`, since those have got somewhere.
  RandomPlayer(Game& game, Random& random, const Controls& controls, const Habits& earlier);

  /// Feeds the input for the next tick.
  void play();
  [[nodiscard]] const Habits& habits() const { return habits_; }

 private:
  void invent_habits(const Controls& controls);
  /// One in a number of ticks that is as likely to be of any magnitude up to `most_ticks`.
  double pick_chance(double most_ticks);
  Vec2 any_point();
  /// A point at which the pointer finds a widget or a node that listens for it.
  std::optional<Vec2> point_that_hears();
  [[nodiscard]] bool is_seen(Vec2 point) const;

  Game& game_;
  Random& random_;
  Habits habits_;
};

}  // namespace phame

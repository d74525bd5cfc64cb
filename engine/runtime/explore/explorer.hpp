#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/random.hpp"
#include "phame/game.hpp"
#include "runtime/explore/frontier.hpp"

namespace phame {

/// Plays one game at random again and again, each time from the start or from a moment that play has seldom reached.
/// The game's seed decides all that it does.
class Explorer {
 public:
  /// The game must count its steps, and not have started.
  explicit Explorer(Game& game);

  /// Plays one stretch, which ends early if the game does or `goes_on` says so. False if the game has failed, and is
  /// left as it was then.
  bool play_stretch(const std::function<bool()>& goes_on);
  [[nodiscard]] std::uint64_t ticks_played() const { return ticks_played_; }
  /// Before tick 0.
  [[nodiscard]] const Game::Snapshot& beginning() const { return *beginning_; }

 private:
  Game& game_;
  Random random_;
  std::shared_ptr<const Game::Snapshot> beginning_;
  /// After tick 0. Null if the game failed in that.
  std::shared_ptr<const Moment> start_;
  std::optional<Frontier> frontier_;
  Controls controls_;
  /// How many scenes the program had when they were listed.
  std::size_t scenes_of_controls_ = 0;
  std::uint64_t ticks_played_ = 0;
};

}  // namespace phame

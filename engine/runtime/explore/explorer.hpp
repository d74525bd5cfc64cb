#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "base/random.hpp"
#include "phame/game.hpp"

namespace phame {

/// Plays one game at random again and again, each time from the start or from a moment that was worth keeping.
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
  struct Moment {
    std::shared_ptr<const Game::Snapshot> snapshot;
    /// How many stretches have begun here.
    std::uint64_t uses = 0;
  };

  void keep_moment(std::uint64_t uses);
  Moment& pick_moment();

  Game& game_;
  Random random_;
  std::shared_ptr<const Game::Snapshot> beginning_;
  /// The first is tick 0, and always stays.
  std::vector<Moment> moments_;
  std::uint64_t ticks_played_ = 0;
};

}  // namespace phame

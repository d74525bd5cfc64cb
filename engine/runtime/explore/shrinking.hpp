#pragma once

#include <functional>
#include <vector>

#include "phame/game.hpp"
#include "runtime/replays/cue.hpp"

namespace phame {

/// A way to make a game fail.
struct FailingPlay {
  std::vector<Cue> cues;
  std::uint64_t tick = 0;
};

/// Takes a game that has just failed, and looks for fewer and earlier cues that lead from `beginning` to the same kind
/// of error in the same place, for as long as it finds any and `goes_on`.
FailingPlay shrink_failure(Game& game, const Game::Snapshot& beginning, const std::function<bool()>& goes_on);

}  // namespace phame

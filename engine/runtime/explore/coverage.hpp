#pragma once

#include <set>
#include <string>
#include <vector>

#include "phame/game.hpp"

namespace phame {

struct CountedStep {
  std::string file;
  int line = 0;
  int column = 0;
  /// The rest of its line.
  std::string text;
  bool has_run = false;
};

/// For a game with `ToolOptions::counts_steps`.
std::vector<CountedStep> steps_of(const Game& game);
/// The keys and buttons that it binds or names.
std::set<InputId> controls_of(const Game& game);

}  // namespace phame

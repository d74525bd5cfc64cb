#pragma once

#include <string>
#include <vector>

#include "base/sources.hpp"

namespace phame {

/// A `goto` whose path is worked out while the game runs.
struct ComputedGoto {
  SourceLocation at;
  /// The texts before, between and after its splices.
  std::vector<std::string> texts;
};

}  // namespace phame

#pragma once

#include <stdexcept>
#include <string>

namespace phame {

/// What the readers of fonts throw, and `load_font` turns into its `problem`.
struct FontError : std::runtime_error {
  explicit FontError(const std::string& cause, int at_line = 0) : std::runtime_error(cause), line(at_line) {}

  /// 0 for none.
  int line;
};

}  // namespace phame

#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"

namespace phame {

/// The `from` and `to` of a call of `slice`, kept within a length.
inline std::pair<std::size_t, std::size_t> slice_bounds(const Call& call, std::size_t length) {
  const auto bound = [length](double given) {
    if (given != std::floor(given)) fail_index(given, length);
    return static_cast<std::size_t>(std::clamp(given, 0.0, static_cast<double>(length)));
  };
  const std::size_t from = bound(call.number(1));
  return {from, std::max(from, bound(call.number(2)))};
}

}  // namespace phame

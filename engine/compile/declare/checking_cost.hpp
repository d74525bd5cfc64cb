#pragma once

#include <cstdint>

#include "base/diagnostics.hpp"

namespace phame {

/// Counts towards `limits::checking`. A small file can ask for much, since aliases, includes, prefabs and defaults all
/// stand for what is written elsewhere. A step is about a byte that is kept, or a few nanoseconds.
class CheckingCost {
 public:
  /// Of a YAML value, in each place and scene in which it is used.
  static constexpr std::uint64_t value = 150;
  static constexpr std::uint64_t instruction = 60;
  /// Of copying a var, local, bind or the like, apart from its name.
  static constexpr std::uint64_t member = 100;
  /// The driver compiles it.
  static constexpr std::uint64_t shader = 500'000;

  explicit CheckingCost(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  /// Throws `GivenUp` at the limit.
  void add(std::uint64_t steps, SourceLocation at);
  /// The same for an error, and for the search for its fix.
  void add_mistake(SourceLocation at);

 private:
  Diagnostics* diagnostics_;
  std::uint64_t steps_ = 0;
  std::uint64_t compared_ = candidates_compared();
};

}  // namespace phame

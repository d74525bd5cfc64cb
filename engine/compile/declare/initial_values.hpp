#pragma once

#include <vector>

#include "compile/declare/unit.hpp"

namespace phame {

/// Builds the initial values of one class on top of its base's.
class InitialValues {
 public:
  InitialValues(Unit& unit, NodeClass& made) : unit_(unit), made_(made) {}

  /// Compiles `value`, and lets it replace whatever the place had.
  void give(const StoredPlace& place, ValueSymbol& value);
  /// Reports initial values that read one another.
  void check_for_circles() const;

 private:
  /// For each initialiser, those whose places it reads.
  [[nodiscard]] std::vector<std::vector<std::size_t>> needs() const;

  Unit& unit_;
  NodeClass& made_;
};

}  // namespace phame

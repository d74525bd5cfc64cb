#include "compile/declare/checking_cost.hpp"

#include <utility>

#include "compile/syntax/scanner.hpp"
#include "schema/limits.hpp"

namespace phame {

void CheckingCost::add(std::uint64_t steps, SourceLocation at) {
  steps_ += steps;
  if (steps_ <= limits::checking.most) return;
  if (diagnostics_->empty()) {
    diagnostics_->report({ErrorKind::program_limit, at, limit_passed(limits::checking),
                          "an alias, include or prefab counts in full wherever it is used"});
  } else {
    diagnostics_->report({ErrorKind::program_limit, at, limit_passed(limits::checking) + "; the rest was not checked"});
  }
  throw GivenUp{};
}

void CheckingCost::add_mistake(SourceLocation at) {
  constexpr std::uint64_t unwinding = 1000;
  constexpr std::uint64_t candidate = 80;
  const std::uint64_t before = std::exchange(compared_, candidates_compared());
  add(unwinding + (compared_ - before) * candidate, at);
}

}  // namespace phame

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compile/declare/symbols.hpp"
#include "schema/builtins.hpp"

namespace phame {

struct Unit;

/// What the code in some place may do.
struct Rules {
  std::uint8_t allowed;
  /// Completes "… may not wait".
  std::string_view place;
};

namespace rules {
inline constexpr std::uint8_t acts = effect::changes | effect::simulates | effect::prints | effect::edits;
inline constexpr Rules function{acts | effect::waits | effect::draws, "a function"};
inline constexpr Rules script{acts | effect::waits, "a script"};
inline constexpr Rules initial_value{acts, "an initial value"};
inline constexpr Rules draw{effect::draws | effect::prints | effect::edits, "a canvas's draw"};
inline constexpr Rules until{effect::edits, "an until condition"};
inline constexpr Rules where{effect::edits, "a where condition"};
inline constexpr Rules bind{effect::edits, "a bind, or text with ${…},"};
}  // namespace rules

/// What one function's own code does. What its calls do is known only once all code is compiled.
struct CodeFacts {
  struct Cause {
    std::uint8_t effect;
    SourceLocation at;
    std::string what;
  };
  struct Call {
    FunctionId callee;
    SourceLocation at;
    Rules rules;
    /// It is a whole statement, or the whole right side of `let` or `=`.
    bool whole;
  };

  std::uint8_t effects = 0;
  /// The first of each effect.
  std::vector<Cause> causes;
  std::vector<Call> calls;
  /// The functions that may run in its stead.
  std::vector<FunctionId> overriders;
  /// Instructions that mark its parameters as shared, which is needless if nothing is edited while it runs.
  std::vector<std::uint32_t> parameter_shares;
  std::vector<SelfRead> self_reads;
};

/// The error for doing `what`, which has the effect `effect`, under `rules`.
void report_effect(Unit& unit, std::uint8_t effect, std::string_view what, SourceLocation at, const Rules& rules,
                   const CodeFacts::Cause* cause = nullptr);

/// Follows the calls of the functions from `first` on, and reports those that break their rules.
void check_effects(Unit& unit, FunctionId first);

}  // namespace phame

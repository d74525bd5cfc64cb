#pragma once

#include <cstdint>
#include <exception>
#include <string>

#include "base/diagnostics.hpp"
#include "schema/limits.hpp"

namespace phame {

/// Ends the run. It is thrown without a place; the interpreter adds that, and the chain of calls, as it passes.
class RunError : public std::exception {
 public:
  RunError(ErrorKind kind, std::string message, std::string fix = {})
      : diagnostic{kind, {}, std::move(message), std::move(fix)} {}
  [[nodiscard]] const char* what() const noexcept override { return diagnostic.message.c_str(); }

  Diagnostic diagnostic;
};

/// Runs `work`, and gives an error that has no place yet this one.
template <typename Work>
void blame(SourceLocation at, Work work) {
  try {
    work();
  } catch (RunError& error) {
    if (error.diagnostic.at.file == 0) error.diagnostic.at = at;
    throw;
  }
}

[[noreturn]] void fail_limit(const Limit& limit);

inline void check_limit(std::uint64_t amount, const Limit& limit) {
  if (amount > limit.most) fail_limit(limit);
}

}  // namespace phame

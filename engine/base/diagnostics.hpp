#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error_kind.hpp"
#include "base/sources.hpp"

namespace phame {

/// One mistake: where it is, what is wrong and, where there is one, the likely fix.
struct Diagnostic {
  struct Note {
    SourceLocation at;
    std::string message;
  };

  ErrorKind kind;
  SourceLocation at;
  std::string message;
  std::string fix = {};
  /// Other places that matter, such as the first definition or the chain of calls.
  std::vector<Note> notes = {};
  /// Of the errors that have the same place here, only the first is shown.
  SourceLocation cause = {};
};

/// Collects errors so that all are reported at once.
class Diagnostics {
 public:
  void report(Diagnostic diagnostic);
  [[nodiscard]] bool empty() const { return all_.empty(); }
  [[nodiscard]] std::size_t size() const { return all_.size(); }
  /// Drops what was reported after the first `count`.
  void truncate(std::size_t count);
  /// In file order, each once.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> all_;
};

/// The stable name, with hyphens: `unknown-name`.
std::string error_name(ErrorKind kind);

/// `file:line:column: error: message [name]`, then the line, a caret, the fix and the notes. Ends with a newline.
std::string format_diagnostic(const Diagnostic& diagnostic, const Sources& sources);
std::string format_diagnostics(const Diagnostics& diagnostics, const Sources& sources);

/// "did you mean 'speed'?" for the candidate that `name` most likely misspells, else empty.
std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates);
/// How many candidates it has been given on this thread.
std::uint64_t candidates_compared();

}  // namespace phame

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"
#include "document/doc_node.hpp"

namespace phame {

/// Thrown once a mistake has been reported, to give up on the expression or step that holds it.
struct Abandoned {};
/// The same for the whole game, when to go on would take too much time or memory.
struct GivenUp {};

/// Throws `GivenUp` if that is one error too many.
void report_mistake(Diagnostics& diagnostics, Diagnostic mistake);

/// Reads words, numbers and marks from a YAML scalar, and knows where each stands in the file.
class Scanner {
 public:
  Scanner(const DocNode& scalar, const Sources& sources, Diagnostics& diagnostics);

  /// The position of the next thing that is not a space.
  std::size_t next();
  [[nodiscard]] std::size_t position() const { return position_; }
  void move_to(std::size_t position) { position_ = position; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(position_); }
  [[nodiscard]] std::string_view since(std::size_t begin) const;
  [[nodiscard]] SourceLocation location(std::size_t position) const;

  bool at_end() { return next() == text_.size(); }
  bool sees(std::string_view mark);
  bool takes(std::string_view mark);
  void expect(std::string_view mark);
  void expect_end();
  /// The next word, without taking it; empty if none is next.
  std::string_view word();
  bool takes_word(std::string_view wanted);
  /// Takes a word that is no keyword. `what` is what should stand here.
  std::string name(std::string_view what);
  bool sees_number();
  double number();

  [[noreturn]] void fail(std::size_t position, std::string message, std::string fix = {},
                         ErrorKind kind = ErrorKind::expression_syntax) const;
  /// Says what stands here instead of `what`, with the fix for habits from other languages.
  [[noreturn]] void fail_expecting(std::string_view what);

 private:
  const DocNode& scalar_;
  const Sources& sources_;
  Diagnostics& diagnostics_;
  std::string_view text_;
  std::size_t position_ = 0;
  SourceLocation start_;
  /// The file holds the text as it is, with no escapes or folded lines.
  bool verbatim_ = true;
  mutable std::vector<Milestone> milestones_;
};

}  // namespace phame

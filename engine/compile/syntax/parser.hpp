#pragma once

#include "compile/syntax/scanner.hpp"
#include "compile/syntax/syntax.hpp"

namespace phame {

/// Parses one whole YAML scalar. A mistake is reported, and throws `Abandoned`. What it returns points into the scalar.
class Parser {
 public:
  Parser(const DocNode& scalar, const Sources& sources, Diagnostics& diagnostics)
      : scanner_(scalar, sources, diagnostics) {}

  /// An expression, which may be wrapped in `${…}`.
  Expr whole_expression();
  /// Literal text with `${…}` in it: a text, or pieces.
  Expr whole_text();
  Statement whole_statement();
  Signature whole_signature();
  TypedName whole_typed_name();

  /// The name that a `let` which failed to parse was about to declare, if it got that far.
  [[nodiscard]] const TypedName& declared() const { return declared_; }

 private:
  /// Reports a statement that starts as one in another language would.
  void check_first_word(std::size_t begin);
  Expr expression();
  Expr logical(Expr::Kind kind);
  Expr negation();
  Expr comparison();
  std::string comparison_operator();
  Expr arithmetic(bool sums);
  Expr unary();
  Expr power();
  Expr postfix();
  Expr primary();
  void arguments(std::vector<Expr>& operands);
  /// Up to `quote`, or to the end when that is 0.
  Expr text_until(char quote);
  Expr splice();
  TypedName typed_name();
  TypeSyntax type();

  Expr make(Expr::Kind kind, std::size_t begin, std::size_t at, std::string word = {}, std::vector<Expr> operands = {});
  /// Guards the parser's own recursion.
  template <typename Parse>
  Expr nested(Parse parse);
  void check_depth(int depth, std::size_t at) const;

  Scanner scanner_;
  TypedName declared_;
  int nesting_ = 0;
};

/// The `expr` of a value that is exactly `${expr}`, else null.
const Expr* sole_splice(const Expr& text);

}  // namespace phame

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sources.hpp"

namespace phame {

/// `list of Enemy`, as its words without the `of`s.
struct TypeSyntax {
  std::vector<std::string> words;
  SourceLocation at;
};

struct Expr {
  enum class Kind : std::uint8_t {
    number,
    boolean,
    none,
    /// `word` is the text.
    text,
    /// Text with splices. Its operands are texts and splices.
    pieces,
    /// `${operand:word}`
    splice,
    list,
    /// `{}`
    empty_map,
    name,
    /// `operand.word`
    member,
    index,
    /// `word(operands…)`
    call,
    /// `operand.word(operands…)`
    method,
    /// `word = operand`, among arguments.
    named_argument,
    /// `operand as word`
    cast,
    negate,
    logical_not,
    logical_and,
    logical_or,
    /// `word` is the operator.
    arithmetic,
    comparison,
    /// `operand 0 if operand 1 else operand 2`
    choice,
  };

  Kind kind = Kind::none;
  /// Of its name or operator.
  SourceLocation at;
  /// As it was written.
  std::string_view source;
  std::string word;
  double number = 0;
  std::vector<Expr> operands;
  int depth = 1;

  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
};

/// `name` or `name as type`.
struct TypedName {
  std::string name;
  SourceLocation at;
  std::optional<TypeSyntax> type;
};

struct Statement {
  enum class Kind : std::uint8_t { let, assign, expression, break_loop, continue_loop, return_value };

  Kind kind = Kind::expression;
  SourceLocation at;
  TypedName declared;
  std::optional<Expr> target;
  /// The `+` of `+=`; empty for `=`.
  std::string operation;
  std::optional<Expr> value;
  std::optional<Expr> guard;
};

struct Signature {
  struct Parameter {
    TypedName name;
    std::optional<Expr> initial;
  };

  std::string name;
  SourceLocation at;
  std::vector<Parameter> parameters;
  std::optional<TypeSyntax> result;
};

/// Whether evaluating it may run a function or method.
bool holds_call(const Expr& expr);

/// The words that cannot be names.
bool is_keyword(std::string_view word);

}  // namespace phame

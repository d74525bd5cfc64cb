#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compile/syntax/parser.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

using Kind = Expr::Kind;

template <typename... Exprs>
std::vector<Expr> operands_of(Exprs... exprs) {
  std::vector<Expr> operands;
  operands.reserve(sizeof...(exprs));
  (operands.push_back(std::move(exprs)), ...);
  return operands;
}

}  // namespace

bool holds_call(const Expr& expr) {
  return expr.is(Kind::call) || expr.is(Kind::method) || std::ranges::any_of(expr.operands, holds_call);
}

const Expr* sole_splice(const Expr& text) {
  const bool sole = text.is(Kind::pieces) && text.operands.size() == 1 && text.operands[0].word.empty();
  return sole ? text.operands[0].operands.data() : nullptr;
}

Expr Parser::whole_expression() {
  Expr result;
  if (scanner_.sees("${")) {
    Expr wrapped = splice();
    if (!wrapped.word.empty()) scanner_.fail(0, "a format makes text, which is not what is expected here");
    result = std::move(wrapped.operands[0]);
    if (!scanner_.at_end()) {
      scanner_.fail(scanner_.position(), "here the whole value is an expression, so nothing may follow the ${…}",
                    "leave out the ${ and }; or, to declare text, put the value in quotes");
    }
  } else {
    result = expression();
  }
  scanner_.expect_end();
  return result;
}

Expr Parser::whole_text() { return text_until(0); }

void Parser::check_depth(int depth, std::size_t at) const {
  const Limit& limit = limits::expression_depth;
  if (static_cast<std::uint64_t>(depth) <= limit.most) return;
  scanner_.fail(at, limit_passed(limit), "split it with let", ErrorKind::program_limit);
}

Expr Parser::make(Kind kind, std::size_t begin, std::size_t at, std::string word, std::vector<Expr> operands) {
  int depth = 1;
  for (const Expr& operand : operands) depth = std::max(depth, operand.depth + 1);
  check_depth(depth, at);
  return {kind, scanner_.location(at), scanner_.since(begin), std::move(word), 0, std::move(operands), depth};
}

template <typename Parse>
Expr Parser::nested(Parse parse) {
  check_depth(++nesting_, scanner_.next());
  Expr result = parse();
  --nesting_;
  return result;
}

Expr Parser::expression() {
  return nested([this] {
    const std::size_t begin = scanner_.next();
    Expr value = logical(Kind::logical_or);
    const std::size_t at = scanner_.next();
    if (!scanner_.takes_word("if")) return value;
    Expr condition = logical(Kind::logical_or);
    if (!scanner_.takes_word("else")) {
      // It is a statement's guard.
      scanner_.move_to(at);
      return value;
    }
    Expr otherwise = expression();
    return make(Kind::choice, begin, at, {}, operands_of(std::move(value), std::move(condition), std::move(otherwise)));
  });
}

Expr Parser::logical(Kind kind) {
  const std::size_t begin = scanner_.next();
  const auto operand = [&] { return kind == Kind::logical_or ? logical(Kind::logical_and) : negation(); };
  Expr left = operand();
  for (std::size_t at = scanner_.next(); scanner_.takes_word(kind == Kind::logical_or ? "or" : "and");
       at = scanner_.next()) {
    Expr right = operand();
    left = make(kind, begin, at, {}, operands_of(std::move(left), std::move(right)));
  }
  return left;
}

Expr Parser::negation() {
  const std::size_t begin = scanner_.next();
  if (!scanner_.takes_word("not")) return comparison();
  return make(Kind::logical_not, begin, begin, {}, operands_of(nested([this] { return negation(); })));
}

std::string Parser::comparison_operator() {
  for (const char* mark : {"==", "!=", "<=", ">=", "<", ">"}) {
    if (scanner_.takes(mark)) return mark;
  }
  if (scanner_.takes_word("in")) return "in";
  if (!scanner_.takes_word("not")) return {};
  if (!scanner_.takes_word("in")) scanner_.fail_expecting("'in'");
  return "not in";
}

Expr Parser::comparison() {
  const std::size_t begin = scanner_.next();
  Expr left = arithmetic(true);
  const std::size_t at = scanner_.next();
  std::string mark = comparison_operator();
  if (mark.empty()) return left;
  Expr right = arithmetic(true);
  const std::size_t after = scanner_.next();
  if (!comparison_operator().empty()) scanner_.fail(after, "comparisons do not chain", "write 'a < b and b < c'");
  return make(Kind::comparison, begin, at, std::move(mark), operands_of(std::move(left), std::move(right)));
}

Expr Parser::arithmetic(bool sums) {
  const std::size_t begin = scanner_.next();
  const auto operand = [&] { return sums ? arithmetic(false) : unary(); };
  const auto next_mark = [&]() -> std::string {
    for (const std::string_view mark : {"+", "-", "*", "//", "/", "%"}) {
      if ((mark == "+" || mark == "-") != sums || !scanner_.sees(mark)) continue;
      // `+=` belongs to the statement.
      if (scanner_.rest().substr(mark.size()).starts_with('=')) return {};
      if (scanner_.rest() == "++" || scanner_.rest() == "--") {
        scanner_.fail(scanner_.position(), fmt::format("there is no {}", scanner_.rest()),
                      fmt::format("write '{}= 1'", mark));
      }
      scanner_.takes(mark);
      return std::string(mark);
    }
    return {};
  };
  Expr left = operand();
  while (true) {
    const std::size_t at = scanner_.next();
    std::string mark = next_mark();
    if (mark.empty()) return left;
    Expr right = operand();
    left = make(Kind::arithmetic, begin, at, std::move(mark), operands_of(std::move(left), std::move(right)));
  }
}

Expr Parser::unary() {
  const std::size_t begin = scanner_.next();
  // YAML itself allows `+5`.
  if (scanner_.takes("+") && !scanner_.sees_number()) scanner_.move_to(begin);
  if (!scanner_.takes("-")) return power();
  return make(Kind::negate, begin, begin, {}, operands_of(nested([this] { return unary(); })));
}

Expr Parser::power() {
  const std::size_t begin = scanner_.next();
  Expr base = postfix();
  while (scanner_.takes_word("as")) {
    const std::size_t at = scanner_.next();
    std::string name = scanner_.name("a prefab or a type of node");
    base = make(Kind::cast, begin, at, std::move(name), operands_of(std::move(base)));
  }
  const std::size_t at = scanner_.next();
  if (!scanner_.takes("**")) return base;
  Expr exponent = nested([this] { return unary(); });
  return make(Kind::arithmetic, begin, at, "**", operands_of(std::move(base), std::move(exponent)));
}

Expr Parser::postfix() {
  const std::size_t begin = scanner_.next();
  Expr value = primary();
  while (true) {
    std::size_t at = scanner_.next();
    if (scanner_.takes("[")) {
      Expr index = expression();
      scanner_.expect("]");
      value = make(Kind::index, begin, at, {}, operands_of(std::move(value), std::move(index)));
    } else if (scanner_.takes(".")) {
      at = scanner_.next();
      std::string name = scanner_.name("a member's name");
      std::vector<Expr> operands = operands_of(std::move(value));
      const bool called = scanner_.takes("(");
      if (called) arguments(operands);
      value = make(called ? Kind::method : Kind::member, begin, at, std::move(name), std::move(operands));
    } else {
      return value;
    }
  }
}

void Parser::arguments(std::vector<Expr>& operands) {
  while (!scanner_.takes(")")) {
    const std::size_t begin = scanner_.next();
    const std::string name(scanner_.word());
    if (!name.empty() && scanner_.takes_word(name) && !scanner_.sees("==") && scanner_.takes("=")) {
      operands.push_back(make(Kind::named_argument, begin, begin, name, operands_of(expression())));
    } else {
      scanner_.move_to(begin);
      operands.push_back(expression());
    }
    if (!scanner_.sees(")") && !scanner_.takes(",")) scanner_.fail_expecting("',' or ')'");
  }
}

Expr Parser::primary() {
  const std::size_t begin = scanner_.next();
  const auto literal = [&](Kind kind, double number) {
    Expr value = make(kind, begin, begin);
    value.number = number;
    return value;
  };
  if (scanner_.sees_number()) return literal(Kind::number, scanner_.number());
  for (const std::string_view word : {"true", "false", "True", "False", "TRUE", "FALSE"}) {
    if (scanner_.takes_word(word)) return literal(Kind::boolean, word.size() == 4 ? 1 : 0);
  }
  if (scanner_.takes_word("none")) return literal(Kind::none, 0);
  if (scanner_.takes("'")) return text_until('\'');
  if (scanner_.takes("\"")) return text_until('"');
  if (scanner_.takes("(")) {
    Expr inner = expression();
    scanner_.expect(")");
    return inner;
  }
  if (scanner_.takes("{")) {
    if (scanner_.takes("}")) return make(Kind::empty_map, begin, begin);
    scanner_.fail(begin, "an expression can hold only the empty map, {}",
                  "declare a full one under vars; a vector is written [x, y], a record Name(…) and a splice '${…}'");
  }
  std::vector<Expr> operands;
  if (scanner_.takes("[")) {
    while (!scanner_.takes("]")) {
      operands.push_back(expression());
      if (!scanner_.sees("]") && !scanner_.takes(",")) scanner_.fail_expecting("',' or ']'");
    }
    return make(Kind::list, begin, begin, {}, std::move(operands));
  }
  std::string name = scanner_.name("a value");
  if (!scanner_.takes("(")) return make(Kind::name, begin, begin, std::move(name));
  arguments(operands);
  return make(Kind::call, begin, begin, std::move(name), std::move(operands));
}

Expr Parser::text_until(char quote) {
  const std::size_t begin = scanner_.position() - (quote != 0 ? 1 : 0);
  std::vector<Expr> pieces;
  std::string literal;
  const auto end_literal = [&] {
    if (!literal.empty()) pieces.push_back(make(Kind::text, begin, begin, std::exchange(literal, {})));
  };
  while (true) {
    const std::string_view rest = scanner_.rest();
    if (rest.empty() && quote != 0) scanner_.fail(begin, "this text has no closing quote");
    if (rest.empty()) break;
    if (rest.starts_with("${")) {
      end_literal();
      pieces.push_back(splice());
      continue;
    }
    scanner_.move_to(scanner_.position() + 1);
    if (quote != 0 && rest[0] == quote) break;
    if (quote == 0 || rest[0] != '\\' || rest.size() < 2) {
      literal += rest[0];
      continue;
    }
    constexpr std::string_view escapes = "nt\\'\"$";
    constexpr std::string_view meanings = "\n\t\\'\"$";
    const std::size_t escape = escapes.find(rest[1]);
    if (escape == std::string_view::npos) {
      scanner_.fail(scanner_.position() - 1, "unknown escape", R"(the escapes are \n, \t, \\, \', \" and \$)");
    }
    literal += meanings[escape];
    scanner_.move_to(scanner_.position() + 1);
  }
  if (pieces.empty()) return make(Kind::text, begin, begin, std::move(literal));
  end_literal();
  return make(Kind::pieces, begin, begin, {}, std::move(pieces));
}

Expr Parser::splice() {
  const std::size_t begin = scanner_.next();
  scanner_.expect("${");
  Expr value = expression();
  std::string format;
  if (scanner_.takes(":")) {
    format = scanner_.rest().substr(0, scanner_.rest().find('}'));
    if (format.empty()) scanner_.fail_expecting("a format such as .2f or 05");
    scanner_.move_to(scanner_.position() + format.size());
  }
  scanner_.expect("}");
  return make(Kind::splice, begin, begin, std::move(format), operands_of(std::move(value)));
}

}  // namespace phame

#include <fmt/core.h>

#include <algorithm>

#include "compile/syntax/parser.hpp"
#include "schema/verbs.hpp"

namespace phame {

void Parser::check_first_word(std::size_t begin) {
  const std::string_view first = scanner_.word();
  if (first == "if") {
    scanner_.fail(begin, "a statement cannot start with if",
                  "write 'if: …' with 'then:' below it, or a guard: 'hp = 0 if …'");
  }
  if (first != "var" && first != "local" && first != "const") return;
  scanner_.takes_word(first);
  const std::string_view name = scanner_.word();
  if (!name.empty() && !is_keyword(name)) {
    declared_ = {std::string(name), scanner_.location(scanner_.next()), {}};
    scanner_.fail(begin, fmt::format("there is no '{}'", first), "a local is declared with let");
  }
  scanner_.move_to(begin);
}

Statement Parser::whole_statement() {
  Statement statement;
  const std::size_t begin = scanner_.next();
  statement.at = scanner_.location(begin);
  if (scanner_.takes_word("let")) {
    statement.kind = Statement::Kind::let;
    statement.declared = declared_ = typed_name();
    scanner_.expect("=");
    statement.value = expression();
  } else if (scanner_.takes_word("break")) {
    statement.kind = Statement::Kind::break_loop;
  } else if (scanner_.takes_word("continue")) {
    statement.kind = Statement::Kind::continue_loop;
  } else if (scanner_.takes_word("return")) {
    statement.kind = Statement::Kind::return_value;
    if (!scanner_.at_end() && scanner_.word() != "if") statement.value = expression();
  } else {
    check_first_word(begin);
    statement.value = expression();
    for (const std::string_view mark : {"=", "+=", "-=", "*=", "/=", "%="}) {
      if (!scanner_.takes(mark)) continue;
      statement.kind = Statement::Kind::assign;
      statement.operation = mark.substr(0, mark.size() - 1);
      statement.target = std::move(statement.value);
      statement.value = expression();
      break;
    }
    const Expr& first = *statement.value;
    const bool is_verb = std::ranges::find(verbs, first.word, &Verb::word) != verbs.end();
    if (statement.kind == Statement::Kind::expression && first.is(Expr::Kind::name) && is_verb) {
      scanner_.fail(begin, fmt::format("'{}' is a verb, and needs a colon and a space after it", first.word),
                    fmt::format("write '{}: …'", first.word), ErrorKind::bad_step);
    }
  }
  const std::size_t guard_at = scanner_.next();
  if (scanner_.takes_word("if")) {
    if (statement.kind == Statement::Kind::let) {
      scanner_.fail(guard_at, "a let cannot have a guard", "give the other value too: 'a if condition else b'");
    }
    statement.guard = expression();
  }
  scanner_.expect_end();
  return statement;
}

Signature Parser::whole_signature() {
  Signature signature;
  signature.at = scanner_.location(scanner_.next());
  signature.name = declared_.name = scanner_.name("a function's name");
  if (scanner_.at_end()) {
    scanner_.fail(scanner_.position(), "a function's name is followed by its parameters in parentheses",
                  fmt::format("write '{}():'", signature.name));
  }
  scanner_.expect("(");
  while (!scanner_.takes(")")) {
    Signature::Parameter parameter{typed_name(), {}};
    if (scanner_.takes("=")) parameter.initial = expression();
    signature.parameters.push_back(std::move(parameter));
    if (!scanner_.sees(")") && !scanner_.takes(",")) scanner_.fail_expecting("',' or ')'");
  }
  if (scanner_.takes_word("as")) signature.result = type();
  if (!scanner_.at_end()) scanner_.fail_expecting("'as' and the result's type, or the end");
  return signature;
}

TypedName Parser::whole_typed_name() {
  declared_ = typed_name();
  if (!scanner_.at_end()) {
    scanner_.fail(scanner_.position(), "a name is made of letters, digits and underscores",
                  "write it as in snake_case, or as 'name as type'", ErrorKind::bad_name);
  }
  return declared_;
}

TypedName Parser::typed_name() {
  const std::size_t begin = scanner_.next();
  const std::string_view word = scanner_.word();
  if (is_keyword(word) || word == "self" || word == "root" || word == "stage") {
    scanner_.fail(begin, fmt::format("'{}' is a word of the language, and cannot be a name", word), {},
                  ErrorKind::bad_name);
  }
  if (word.empty()) scanner_.fail(begin, "a name starts with a letter or an underscore", {}, ErrorKind::bad_name);
  TypedName result{scanner_.name("a name"), scanner_.location(begin), {}};
  if (declared_.name.empty()) declared_ = result;
  if (scanner_.takes_word("as")) result.type = type();
  return result;
}

TypeSyntax Parser::type() {
  const std::size_t begin = scanner_.next();
  TypeSyntax result{{scanner_.name("a type")}, scanner_.location(begin)};
  while (scanner_.takes_word("of")) {
    result.words.push_back(scanner_.name("a type"));
    check_depth(static_cast<int>(result.words.size()), begin);
  }
  return result;
}

}  // namespace phame

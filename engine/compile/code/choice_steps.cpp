#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "compile/code/expressions.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

/// Runs the steps of the first case that `test(key, next)` does not jump past, else those of `else`.
template <typename Test>
void first_case(Body& body, const Step& step, std::span<const DocNode::Entry> cases, Test test) {
  const DocNode* otherwise = step.option("else");
  const Label end = body.code.label();
  for (const DocNode::Entry& entry : cases) {
    const Label next = body.code.label();
    const Reg mark = body.code.top();
    if (!attempt([&] { test(*entry.key, next); })) jump_if(body, Value{}, false, next);
    body.code.release(mark);
    compile_block(body, *entry.value);
    if (&entry != &cases.back() || otherwise != nullptr) body.code.emit({Op::jump}, end);
    body.code.bind(next);
  }
  if (otherwise != nullptr) compile_block(body, *otherwise);
  body.code.bind(end);
}

void first_condition(Body& body, const Step& step, std::span<const DocNode::Entry> cases) {
  first_case(body, step, cases,
             [&body](const DocNode& condition, Label next) { jump_if(body, condition, false, next); });
}

Value case_literal(Body& body, const DocNode& key, Type type) {
  // A case is never a variable, so any word will do as text.
  DocNode literal = key;
  literal.quoted = literal.quoted || type == Type::text;
  Value value = checked(read_value(body, literal, type));
  if (!value.is_constant()) {
    body.unit.fail(ErrorKind::bad_value, key.at, "a case is a literal", "to test other values, use when");
  }
  return value;
}

}  // namespace

void verb::if_then(Body& body, const Step& step) {
  first_condition(body, step, std::array{DocNode::Entry{&step.value, step.option("then")}});
}

void verb::when(Body& body, const Step& step) {
  const auto cases = entries_of(body.unit, &step.value, "a mapping of conditions to steps");
  const auto misplaced =
      std::ranges::find_if(cases, [](const DocNode::Entry& entry) { return entry.key->text == "else"; });
  if (misplaced != cases.end()) {
    body.unit.fail(ErrorKind::bad_step, misplaced->key->at, "else is an option of the step, not one of its conditions",
                   "indent it as far as 'when'");
  }
  first_condition(body, step, cases);
}

void verb::match(Body& body, const Step& step) {
  Value subject;
  attempt([&] { subject = expression(body, parse_expression(body, step.value, "a value to match")); });
  std::map<std::vector<std::uint64_t>, SourceLocation> seen;
  const auto cases = entries_of(body.unit, step.option("cases"), "a mapping of literals to steps");
  first_case(body, step, cases, [&](const DocNode& key, Label next) {
    const Value literal = case_literal(body, key, checked(subject).type);
    std::vector<std::uint64_t> bits(literal.constant.size());
    std::ranges::transform(literal.constant, bits.begin(), &Slot::bits);
    const auto [earlier, added] = seen.emplace(std::move(bits), key.at);
    if (!added) body.unit.report_twice(key.text, key.at, earlier->second);
    jump_if_compares(body, "==", part_of(body, subject, 0, subject.type), literal, false, next, key.at);
  });
}

}  // namespace phame

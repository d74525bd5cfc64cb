#include "compile/code/native_functions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compile/code/builtin_calls.hpp"
#include "phame/native.hpp"

namespace phame {
namespace {

/// Gives a parameter or a result the type that it has in C++, which a stated one must be.
Type take_native_type(Unit& unit, std::optional<TypeSyntax>& stated, const std::vector<std::string>& words) {
  if (stated && stated->words != words) {
    unit.fail(ErrorKind::type_mismatch, stated->at,
              fmt::format("the C++ function has {} here",
                          words.empty() ? "no result" : fmt::to_string(fmt::join(words, " of "))),
              "leave the type out");
  }
  if (words.empty()) return Type::nothing;
  stated = {words, {}};
  return bound_type(unit, words, {}).value_or(Type::error);
}

void take_native_default(Unit& unit, Expr& initial, Type type) {
  const bool is_negative = initial.is(Expr::Kind::negate);
  const Expr& literal = is_negative ? initial.operands[0] : initial;
  if (type != Type::number || !literal.is(Expr::Kind::number))
    unit.fail(ErrorKind::bad_value, initial.at, "only a number can have a default here, written as a plain number");
  initial.number = is_negative ? -literal.number : literal.number;
}

void declare_native(Unit& unit, const Native& native) {
  Signature signature = unit.parser(unit.documents.literal("native function", native.signature)).whole_signature();
  if (const BuiltinSignature* first = find_native(unit, signature.name))
    return unit.report_twice(signature.name, signature.at, first->signature.at);
  const auto is_namesake = [&](const BuiltinSignature& one) {
    return one.signature.name == signature.name &&
           (one.receiver() == Receiver::none || one.receiver() == Receiver::node);
  };
  if (std::ranges::any_of(builtin_signatures(), is_namesake))
    return unit.report_twice(signature.name, signature.at, {}, "it is a built-in; choose another name");
  if (signature.parameters.size() != native.parameter_types.size()) {
    unit.fail(ErrorKind::bad_arguments, signature.at,
              fmt::format("this names {} parameters, but the C++ function has {}", signature.parameters.size(),
                          native.parameter_types.size()));
  }

  NativeFunction function{signature.name, &native, {}, take_native_type(unit, signature.result, native.result_type)};
  for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
    Signature::Parameter& parameter = signature.parameters[i];
    function.parameters.push_back(take_native_type(unit, parameter.name.type, native.parameter_types[i]));
    if (parameter.initial) take_native_default(unit, *parameter.initial, function.parameters.back());
  }
  const Builtin which = native.purity == Native::Purity::pure ? Builtin::call_pure_native : Builtin::call_native;
  unit.natives.push_back(std::make_shared<const BuiltinSignature>(
      BuiltinSignature{&builtin_rows[static_cast<std::size_t>(which)], std::move(signature),
                       static_cast<std::uint32_t>(unit.program.natives.size())}));
  unit.program.natives.push_back(std::move(function));
}

}  // namespace

void declare_natives(Unit& unit, std::span<const Native> natives) {
  for (const Native& native : natives) attempt([&] { declare_native(unit, native); });
}

const BuiltinSignature* find_native(const Unit& unit, std::string_view name) {
  const auto found = std::ranges::find(unit.program.natives, name, &NativeFunction::name);
  return found != unit.program.natives.end() ? unit.natives[found - unit.program.natives.begin()].get() : nullptr;
}

std::vector<std::string> native_names(const Unit& unit) {
  std::vector<std::string> names(unit.program.natives.size());
  std::ranges::transform(unit.program.natives, names.begin(), &NativeFunction::name);
  return names;
}

}  // namespace phame

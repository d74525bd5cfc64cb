#include "compile/program/disassembly.hpp"

#include <fmt/core.h>

#include "schema/builtins.hpp"

namespace phame {
namespace {

struct OpText {
  std::string_view name;
  std::string_view operands;
};

// clang-format off
constexpr auto op_texts = std::to_array<OpText>({
#define PHAME_BINARY(name, result) {#name, "A = B, C"}, {#name "_k", "A = B, K"}, {"k_" #name, "A = K, B"},
#define PHAME_UNARY(name, result) {#name, "A = B"},
#define PHAME_COMPARISON(name, test) \
  {"if_" #name, "A, B, J"}, {"unless_" #name, "A, B, J"}, {"if_" #name "_k", "A, K, J"}, {"unless_" #name "_k", "A, K, J"},
#define PHAME_PLAIN(name, operands) {#name, operands},
  PHAME_BINARY_OPERATIONS(PHAME_BINARY)
  PHAME_UNARY_OPERATIONS(PHAME_UNARY)
  PHAME_COMPARISONS(PHAME_COMPARISON)
  PHAME_PLAIN_OPS(PHAME_PLAIN)
});

constexpr auto builtin_names = std::to_array<std::string_view>({
#define PHAME_NAME(id, ...) #id,
  PHAME_BUILTINS(PHAME_NAME)
});
// clang-format on

std::string constant_text(Slot constant, const Program& program) {
  if (constant.is(Tag::constant_text)) return fmt::format("'{}'", program.texts[constant.index()]);
  std::string text;
  append_number(text, constant.number);
  return text;
}

std::string column_name(std::uint32_t column) {
  std::string_view name;
  for_each_property(NodeKind::group, [&](PlacedProperty property) {
    const int part = static_cast<int>(column) - property.offset;
    const Property& row = *property.row;
    if (row.storage != Storage::column || part < 0 || part >= builtin_width(row.type)) return;
    name = row.type == Type::vec2 ? row.parts[part] : row.name;
  });
  return std::string(name);
}

std::string operand_text(char letter, const Instruction& in, std::uint32_t index, const Program& program) {
  switch (letter) {
    case 'A': return fmt::format("r{}", in.a);
    case 'B': return fmt::format("r{}", in.b);
    case 'C': return fmt::format("r{}", in.c);
    case 'c': return std::to_string(in.c);
    case 'x': return std::to_string(in.x);
    case 'y': return std::to_string(in.y);
    case 'K': return constant_text(program.constants[in.x], program);
    case 'F': return fmt::format("<{}>", program.functions[in.x].name);
    case 'N': return std::string(builtin_names[static_cast<std::size_t>(builtin_of(in))]);
    case 'P': return column_name(in.x);
    case 'T': return program.types.name(static_cast<Type>(in.x));
    case 'J': return fmt::format("-> {}", static_cast<std::int32_t>(index) + in.y);
    default: return {letter};
  }
}

}  // namespace

std::string_view operand_pattern(Op op) { return op_texts[static_cast<std::size_t>(op)].operands; }

std::string disassemble(const Function& function, const Program& program) {
  std::string text;
  for (std::uint32_t index = 0; index < function.end - function.entry; ++index) {
    const Instruction& in = program.code[function.entry + index];
    const OpText& op = op_texts[static_cast<std::size_t>(in.op)];
    text += fmt::format("{}  {}{}", index, op.name, op.operands.empty() ? "" : " ");
    for (const char letter : op.operands) text += operand_text(letter, in, index, program);
    text += '\n';
  }
  return text;
}

}  // namespace phame

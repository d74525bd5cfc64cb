#include "compile/code/picture_values.hpp"

#include <algorithm>
#include <array>

#include "assets/frame_names.hpp"
#include "compile/code/names.hpp"
#include "compile/declare/picture_checks.hpp"

namespace phame {
namespace {

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

/// `0003` is how exporters name frames, and not how people write numbers.
bool is_whole_number(std::string_view text) {
  return text.find_first_not_of(decimal_digits) == std::string_view::npos && (text.size() == 1 || text[0] != '0');
}

/// It has an operator, a call, an index or a member.
bool looks_like_expression(std::string_view text) {
  constexpr auto operators = std::to_array<std::string_view>({" + ", " - ", "*", " / ", "//", "%", " if ", "["});
  if (std::ranges::any_of(operators, [&](auto sign) { return text.find(sign) != std::string_view::npos; })) return true;
  const auto calls_or_member = [](char before, char after) {
    return (is_letter(before) && after == '(') || (before == '.' && is_letter(after));
  };
  return text.starts_with('-') || std::ranges::adjacent_find(text, calls_or_member) != text.end();
}

}  // namespace

Value as_picture_name(Body& body, Value text, Type type) {
  if (text.is_constant() && (type == Type::frame || text.constant[0].flag())) {
    body.unit.picture_names.push_back({type, body.unit.program.texts[text.constant[0].index()], text.at});
  }
  text.type = type;
  return text;
}

bool is_frame_index(const Body& body, const DocNode& scalar) {
  const std::string_view text = scalar.text;
  if (scalar.quoted || text.empty() || text.find("${") != std::string_view::npos) return false;
  if (is_whole_number(text)) return true;
  if (without_extension(text) != text) return false;
  return (names_variable(body, text.substr(0, text.find_first_of(" +-/"))) || looks_like_expression(text)) &&
         !any_asset_has(body.unit.program, Type::frame, text);
}

}  // namespace phame

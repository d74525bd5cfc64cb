#include "document/yaml_scalar.hpp"

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "assets/json.hpp"
#include "base/utf8.hpp"

namespace phame {

std::string json_as_yaml(std::string_view json) {
  std::string yaml;
  for (const char32_t character : decode_utf8(json)) {
    const bool is_control = character >= 0x7f && character <= 0x9f;
    if (is_control || std::u32string_view(U"\u2028\u2029\ufeff\ufffe\uffff").find(character) != std::string::npos) {
      yaml += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      append_utf8(yaml, character);
    }
  }
  return yaml;
}

std::string yaml_scalar(std::string_view text) {
  // Narrower than YAML's own rule, so that nothing bare looks like one of the traps that are reported.
  const auto is_harmless = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) ||
           std::string_view(" _.-/()").find(c) != std::string_view::npos;
  };
  const bool bare =
      std::ranges::all_of(text, is_harmless) && std::ranges::count(text, '(') == std::ranges::count(text, ')');
  // yaml-cpp's own quoting would lose some characters.
  if (!bare) return json_as_yaml(json_text({.kind = JsonValue::Kind::text, .text = as_characters(text)}));
  YAML::Emitter emitter;
  emitter << std::string(text);
  return emitter.c_str();
}

}  // namespace phame

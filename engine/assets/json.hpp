#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace phame {

/// A JSON value that knows its line. An object keeps its members in the file's order, repeated keys included.
struct JsonValue {
  enum class Kind : std::uint8_t { null, boolean, number, text, array, object };

  Kind kind = Kind::null;
  int line = 0;
  /// Its key, if it is a member of an object.
  std::string key = {};
  /// 0 or 1 for a boolean.
  double number = 0;
  std::string text = {};
  /// Of an array or an object.
  std::vector<JsonValue> items = {};

  /// The first member called `name`. One that is `null` counts as absent.
  [[nodiscard]] const JsonValue* find(std::string_view name) const;
};

struct ParsedJson {
  JsonValue root;
  /// Empty on success.
  std::string problem;
  int problem_line = 0;
};

/// `text` is UTF-8 with `\n` line ends. Comments are allowed.
ParsedJson parse_json(std::string_view text);
/// Where the white space and comments from `at` on end, which may be the text's size.
std::size_t skip_json_space(std::string_view text, std::size_t at = 0);
/// On one line. A whole number has no decimal point, however it was written.
std::string json_text(const JsonValue& value);

}  // namespace phame

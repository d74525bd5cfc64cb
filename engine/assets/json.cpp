#include "assets/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "base/look_alikes.hpp"
#include "base/number_text.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

using Kind = JsonValue::Kind;

/// The line of the last character that the parser has taken.
struct LineCount {
  int line = 1;
  bool ended = false;
};

/// nlohmann's events carry no position, so its input counts lines as it is read.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view::const_iterator at;
  LineCount* count;

  reference operator*() const { return *at; }
  bool operator==(const CountingIterator&) const = default;
  CountingIterator& operator++() {
    if (std::exchange(count->ended, *at++ == '\n')) ++count->line;
    return *this;
  }
};

/// The fix for a text in which the parser has gone wrong just before `end`, if that is a common slip.
std::string explain_slip(std::string_view text, std::size_t end, std::string_view cause) {
  const std::string_view before = text.substr(0, end);
  if (cause.starts_with("invalid string: forbidden character after"))
    return "write a backslash as \\\\, or / in a path";
  if (cause.starts_with("invalid string") || before.empty()) return {};
  if (const std::optional<LookAlike> found = look_alike_at(text, before.size() - 1)) return found->complaint();
  if (cause.starts_with("unexpected number")) {
    const std::size_t comma = before.find_last_not_of("0123456789");
    const bool within = comma != before.npos && comma > 0 && !decimal_comma_hint(before.substr(comma - 1)).empty();
    return within ? "write a decimal comma as a point" : "";
  }
  if (cause.starts_with("unexpected '}'") || cause.starts_with("unexpected ']'")) {
    const bool trails = trimmed(before.substr(0, before.size() - 1)).ends_with(',');
    return trails ? fmt::format("remove the comma before the '{}'", before.back()) : "";
  }
  if (cause != "invalid literal") return {};
  if (before.back() == '\'') return "text stands in double quotes";
  return "a value is a number, text in double quotes, or true, false or null in small letters";
}

class JsonTreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  ParsedJson parse(std::string_view text) {
    if (const std::string_view cause = why_not_text(text); !cause.empty()) return {{}, std::string(cause), 1};
    text_ = text;
    nlohmann::json::sax_parse(CountingIterator{text.begin(), &count_}, CountingIterator{text.end(), &count_}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(result_);
  }

  bool null() override { return add(Kind::null); }
  bool boolean(bool value) override { return add(Kind::boolean, value ? 1 : 0); }
  bool number_integer(number_integer_t value) override { return add(Kind::number, static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(Kind::number, static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(Kind::number, value); }
  bool string(string_t& value) override { return add(Kind::text, 0, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return add(Kind::array); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // "[json.exception…] parse error at …: syntax error while parsing value - CAUSE; last read: …"
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    if (cause.starts_with("unexpected end of input")) cause = "the file is cut short";
    const std::string fix = explain_slip(text_, position, cause);
    return fail(fmt::format("bad JSON: {}{}{}", cause.substr(0, 200), fix.empty() ? "" : "; ", fix));
  }

 private:
  bool fail(std::string problem) {
    result_.problem = std::move(problem);
    result_.problem_line = count_.line;
    return false;
  }

  bool add(Kind kind, double number = 0, std::string text = {}) {
    const bool opens = kind == Kind::array || kind == Kind::object;
    // Destroying a tree recurses.
    if (opens && open_.size() == limits::json_nesting.most) return fail(limit_passed(limits::json_nesting));
    if (++values_ > limits::json_values.most) return fail(limit_passed(limits::json_values));
    JsonValue& value = open_.empty() ? result_.root : open_.back()->items.emplace_back();
    value = {kind, count_.line, std::exchange(key_, {}), number, std::move(text), {}};
    if (opens) open_.push_back(&value);
    return true;
  }

  std::string_view text_;
  ParsedJson result_;
  LineCount count_;
  /// Only the innermost grows, so none of these moves.
  std::vector<JsonValue*> open_;
  std::string key_;
  std::size_t values_ = 0;
};

nlohmann::json library_value(const JsonValue& value) {
  const bool whole = value.number == std::floor(value.number) && std::abs(value.number) < 1e15;
  nlohmann::json made;
  if (value.kind == Kind::boolean) made = value.number != 0;
  if (value.kind == Kind::number && !whole) made = value.number;
  if (value.kind == Kind::number && whole) made = static_cast<std::int64_t>(value.number);
  if (value.kind == Kind::text) made = value.text;
  if (value.kind == Kind::array) made = nlohmann::json::array();
  if (value.kind == Kind::object) made = nlohmann::json::object();
  for (const JsonValue& item : value.items) {
    (value.kind == Kind::array ? made.emplace_back() : made[item.key]) = library_value(item);
  }
  return made;
}

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  for (const JsonValue& item : items) {
    if (item.key == name && item.kind != Kind::null) return &item;
  }
  return nullptr;
}

ParsedJson parse_json(std::string_view text) { return JsonTreeBuilder().parse(text); }

std::size_t skip_json_space(std::string_view text, std::size_t at) {
  while ((at = text.find_first_not_of(" \t\n", at)) != std::string_view::npos) {
    const std::string_view opener = text.substr(at, 2);
    if (opener != "//" && opener != "/*") return at;
    const std::string_view closer = opener == "//" ? "\n" : "*/";
    at = std::min(text.find(closer, at + 2), text.size()) + closer.size();
  }
  return text.size();
}

std::string json_text(const JsonValue& value) { return library_value(value).dump(); }

}  // namespace phame

#include "world/saving/stored.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include "base/hasher.hpp"
#include "base/utf8.hpp"

namespace phame {

void require_fit(bool holds, std::string_view problem) {
  if (!holds) throw Unfit(std::string(problem));
}

namespace stored {
namespace {

using JsonKind = JsonValue::Kind;

JsonValue of_kind(JsonKind kind, double number = 0) { return {kind, 0, {}, number, {}, {}}; }

const JsonValue& expect(const JsonValue& value, JsonKind kind, std::string_view what) {
  if (value.kind == kind) return value;  // NOLINT(bugprone-return-const-ref-from-parameter): it is read at once.
  throw Unfit(value.key.empty() ? fmt::format("an item is not {}", what)
                                : fmt::format("'{}' is not {}", value.key, what));
}

const JsonValue no_items = of_kind(JsonKind::null);

/// YAML takes these as line ends, or not at all.
bool needs_escape(char32_t character) {
  return character < U' ' || (character >= 0x7F && character <= 0x9F) || character == 0x2028 || character == 0x2029 ||
         character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

void append_quoted(std::string& out, std::string_view text) {
  out += '"';
  for (const char32_t character : decode_utf8(text)) {
    if (character == U'\n') {
      out += "\\n";
    } else if (needs_escape(character)) {
      fmt::format_to(std::back_inserter(out), "\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      if (character == U'"' || character == U'\\') out += '\\';
      append_utf8(out, character);
    }
  }
  out += '"';
}

void append_json(std::string& out, const JsonValue& value, int broken_levels, std::size_t indent);

void append_items(std::string& out, const JsonValue& value, int broken_levels, std::size_t indent) {
  const bool is_object = value.kind == JsonKind::object;
  const bool broken = broken_levels > 0 && !value.items.empty() && (is_object || !value.items[0].items.empty());
  out += is_object ? '{' : '[';
  for (const JsonValue& item : value.items) {
    if (&item != value.items.data()) out += broken ? "," : ", ";
    if (broken) out.append("\n").append(indent + 2, ' ');
    if (is_object) append_quoted(out, item.key);
    if (is_object) out += ": ";
    append_json(out, item, broken_levels - 1, indent + 2);
  }
  if (broken) out.append("\n").append(indent, ' ');
  out += is_object ? '}' : ']';
}

void append_json(std::string& out, const JsonValue& value, int broken_levels, std::size_t indent) {
  switch (value.kind) {
    case JsonKind::null: out += "null"; break;
    case JsonKind::boolean: out += value.number != 0 ? "true" : "false"; break;
    case JsonKind::number:
      fmt::format_to(std::back_inserter(out), "{}", value.number);
      // `-0` would read back as the integer 0.
      if (value.number == 0 && std::signbit(value.number)) out += ".0";
      break;
    case JsonKind::text: append_quoted(out, value.text); break;
    default: append_items(out, value, broken_levels, indent);
  }
}

void sum_up(Hasher& hasher, const JsonValue& value) {
  constexpr std::string_view letters = "-bntlo";
  hasher.add(letters.substr(static_cast<std::size_t>(value.kind), 1));
  if (value.kind == JsonKind::boolean || value.kind == JsonKind::number) hasher.add(value.number);
  if (value.kind == JsonKind::text) hasher.add(value.text);
  for (const JsonValue& item : value.items) {
    if (value.kind == JsonKind::object) hasher.add(item.key);
    sum_up(hasher, item);
  }
  hasher.add(std::uint64_t{value.items.size()});
}

}  // namespace

JsonValue flag(bool value) { return of_kind(JsonKind::boolean, value ? 1 : 0); }

JsonValue number(double value) {
  if (std::isfinite(value)) return of_kind(JsonKind::number, value);
  return text(std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
}

JsonValue text(std::string_view value) { return {JsonKind::text, 0, {}, 0, as_characters(value), {}}; }
JsonValue list() { return of_kind(JsonKind::array); }
JsonValue object() { return of_kind(JsonKind::object); }

JsonValue& add(JsonValue& object, std::string_view key, JsonValue value) {
  value.key = as_characters(key);
  return object.items.emplace_back(std::move(value));
}

void set(JsonValue& object, std::string_view key, JsonValue value) {
  value.key = key;
  const auto found = std::ranges::find(object.items, key, &JsonValue::key);
  (found != object.items.end() ? *found : object.items.emplace_back()) = std::move(value);
}

const JsonValue* find(const JsonValue& object, std::string_view key) {
  const auto found = std::ranges::find(as_object(object), key, &JsonValue::key);
  return found != object.items.end() ? &*found : nullptr;
}

const JsonValue& member(const JsonValue& object, std::string_view key) {
  if (const JsonValue* found = find(object, key)) return *found;
  throw Unfit(fmt::format("'{}' is missing", key));
}

bool as_flag(const JsonValue& value) { return expect(value, JsonKind::boolean, "true or false").number != 0; }

double as_number(const JsonValue& value) {
  if (value.text == "nan") return std::numeric_limits<double>::quiet_NaN();
  if (value.text == "inf") return std::numeric_limits<double>::infinity();
  if (value.text == "-inf") return -std::numeric_limits<double>::infinity();
  return expect(value, JsonKind::number, "a number").number;
}

double as_number(const JsonValue& value, double least, double most) {
  const double read = as_number(value);
  if (!(read >= least && read <= most)) throw Unfit(fmt::format("'{}' is out of range", value.key));
  return read;
}

std::uint64_t as_whole(const JsonValue& value, std::uint64_t most) {
  const double read = as_number(value, 0, std::min(static_cast<double>(most), 0x1p53));
  if (read != std::floor(read)) throw Unfit(fmt::format("'{}' is not a whole number", value.key));
  return static_cast<std::uint64_t>(read);
}

const std::string& as_text(const JsonValue& value) { return expect(value, JsonKind::text, "text").text; }

const std::vector<JsonValue>& as_list(const JsonValue& value) { return expect(value, JsonKind::array, "a list").items; }

const std::vector<JsonValue>& as_object(const JsonValue& value) {
  return expect(value, JsonKind::object, "a mapping").items;
}

const std::vector<JsonValue>& list_in(const JsonValue& object, std::string_view key) {
  const JsonValue* found = find(object, key);
  return found != nullptr ? as_list(*found) : no_items.items;
}

const std::vector<JsonValue>& object_in(const JsonValue& object, std::string_view key) {
  const JsonValue* found = find(object, key);
  return found != nullptr ? as_object(*found) : no_items.items;
}

std::string to_text(const JsonValue& value, int broken_levels) {
  std::string out;
  append_json(out, value, broken_levels, 0);
  return out;
}

std::string checksum(const JsonValue& value) {
  Hasher hasher;
  sum_up(hasher, value);
  return fmt::format("{:016x}", hasher.digest());
}

}  // namespace stored
}  // namespace phame

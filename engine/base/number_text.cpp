#include "base/number_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace phame {
namespace {

// Between these a number is written out in full; beyond them, with an exponent.
constexpr double least_in_full = 1e-6;
constexpr double least_with_exponent = 1e21;

using Digits = std::array<char, std::numeric_limits<double>::max_exponent10 + NumberFormat::shortest + 2>;

std::string_view write_magnitude(Digits& digits, double magnitude, std::uint8_t decimals) {
  if (std::isnan(magnitude)) return "nan";
  if (std::isinf(magnitude)) return "inf";
  char* const first = digits.data();
  char* const last = first + digits.size();
  if (decimals != NumberFormat::shortest) {
    return {first, std::to_chars(first, last, magnitude, std::chars_format::fixed, decimals).ptr};
  }
  const bool in_full = magnitude == 0 || (magnitude >= least_in_full && magnitude < least_with_exponent);
  const auto style = in_full ? std::chars_format::fixed : std::chars_format::scientific;
  return {first, std::to_chars(first, last, magnitude, style).ptr};
}

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

/// Leaves `text` as it is unless it starts with a whole number up to `most`.
bool take_count(std::string_view& text, int most, std::uint8_t& count) {
  std::string_view rest = text;
  const std::optional<std::uint8_t> taken = take_number<std::uint8_t>(rest);
  if (!taken || *taken > most) return false;
  count = *taken;
  text = rest;
  return true;
}

}  // namespace

std::string_view decimal_comma_hint(std::string_view text) {
  const bool has_comma = take_number<std::int64_t>(text) && take(text, ',') && take_number<double>(text);
  return has_comma ? "; write its decimal comma as a point" : "";
}

std::optional<double> parse_decimal(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const std::optional<double> number = parse_number<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<NumberFormat> parse_number_format(std::string_view text, int most) {
  if (text.empty()) return std::nullopt;
  NumberFormat format;
  format.plus = take(text, '+');
  format.zeros = take(text, '0');
  take_count(text, most, format.width);
  if (take(text, '.') && !(take_count(text, most, format.decimals) && take(text, 'f'))) {
    return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  return format;
}

void append_number(std::string& out, double value) { append_number(out, value, NumberFormat{}); }

void append_number(std::string& out, double value, const NumberFormat& format) {
  Digits buffer;
  const std::string_view digits = write_magnitude(buffer, std::abs(value), format.decimals);
  const bool minus = value < 0 && digits.find_first_not_of("0.") != std::string_view::npos;
  const bool has_sign = minus || (format.plus && !std::isnan(value));
  const std::size_t length = digits.size() + (has_sign ? 1 : 0);
  const std::size_t padding = format.width > length ? format.width - length : 0;
  const bool zeros = format.zeros && std::isfinite(value);

  if (!zeros) out.append(padding, ' ');
  if (has_sign) out += minus ? '-' : '+';
  if (zeros) out.append(padding, '0');
  out += digits;
}

}  // namespace phame

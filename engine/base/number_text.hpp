#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace phame {

/// What follows the colon in `${v:+06.1f}`: `[+][0][width][.decimals f]`.
struct NumberFormat {
  static constexpr std::uint8_t shortest = 255;

  /// Write `+` before a number that is not negative.
  bool plus = false;
  /// Fill the width with zeros after the sign, not with spaces before it.
  bool zeros = false;
  std::uint8_t width = 0;
  std::uint8_t decimals = shortest;

  bool operator==(const NumberFormat&) const = default;
};

/// Takes a number from the front of `text`, in any locale. It has no `+`, and a `-` only if the type has. There is none
/// if it is out of the type's range, though its digits are still taken. `base` is for whole numbers.
template <typename Number>
std::optional<Number> take_number(std::string_view& text, int base = 10) {
  Number number{};
  std::from_chars_result read{};
  if constexpr (std::is_integral_v<Number>) {
    read = std::from_chars(text.data(), text.data() + text.size(), number, base);
  } else {
    read = std::from_chars(text.data(), text.data() + text.size(), number);
  }
  text.remove_prefix(static_cast<std::size_t>(read.ptr - text.data()));
  return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

/// A number and nothing else.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  const std::optional<Number> number = take_number<Number>(text, base);
  return text.empty() ? number : std::nullopt;
}

inline std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  return parse_number<std::uint64_t>(text);
}
/// What to add to an error about a text that is no number: nothing, unless it has a decimal comma.
std::string_view decimal_comma_hint(std::string_view text);
/// A finite decimal number with an optional sign, fraction and exponent, and blanks around it.
std::optional<double> parse_decimal(std::string_view text);
/// Neither its width nor its decimals may pass `most`, which is less than `NumberFormat::shortest`.
std::optional<NumberFormat> parse_number_format(std::string_view text, int most);

/// A whole number has no fraction; any other takes the shortest form that reads back. Zero never has a minus sign.
void append_number(std::string& out, double value);
void append_number(std::string& out, double value, const NumberFormat& format);

}  // namespace phame

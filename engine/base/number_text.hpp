#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace phame {

/// What follows the colon in `${v:+06.1f}`: `[+][0][width][.decimals f]`.
struct NumberFormat {
  static constexpr int max_width = 100;
  static constexpr int max_decimals = 100;
  static constexpr std::uint8_t shortest = 255;

  /// Write `+` before a number that is not negative.
  bool plus = false;
  /// Fill the width with zeros after the sign, not with spaces before it.
  bool zeros = false;
  std::uint8_t width = 0;
  std::uint8_t decimals = shortest;

  bool operator==(const NumberFormat&) const = default;
};

/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_whole_number(std::string_view text);
/// A finite decimal number with an optional sign, fraction and exponent, and blanks around it.
std::optional<double> parse_decimal(std::string_view text);
std::optional<NumberFormat> parse_number_format(std::string_view text);

/// A whole number has no fraction; any other takes the shortest form that reads back. Zero never has a minus sign.
void append_number(std::string& out, double value);
void append_number(std::string& out, double value, const NumberFormat& format);

}  // namespace phame

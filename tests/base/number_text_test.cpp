#include "base/number_text.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace phame {
namespace {

std::string plain(double value) {
  std::string text;
  append_number(text, value);
  return text;
}

std::string formatted(double value, std::string_view format) {
  std::string text;
  append_number(text, value, parse_number_format(format, 100).value());
  return text;
}

TEST(NumberText, WholeNumbersHaveNoFraction) {
  EXPECT_EQ(plain(-12), "-12");
  EXPECT_EQ(plain(1e6), "1000000");
  EXPECT_EQ(plain(1e20), "100000000000000000000");
  EXPECT_EQ(plain(-0.0), "0");
}

TEST(NumberText, OthersAreShortest) {
  EXPECT_EQ(plain(0.1), "0.1");
  EXPECT_EQ(plain(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(plain(0.0001), "0.0001");
  EXPECT_EQ(plain(-1.5e-9), "-1.5e-09");
  EXPECT_EQ(plain(1e21), "1e+21");
  EXPECT_EQ(plain(-NAN), "nan");
  EXPECT_EQ(plain(-INFINITY), "-inf");
}

TEST(NumberText, FormatsPadAndRound) {
  EXPECT_EQ(formatted(3.14159, ".2f"), "3.14");
  EXPECT_EQ(formatted(2.7, ".0f"), "3");
  EXPECT_EQ(formatted(42, "05"), "00042");
  EXPECT_EQ(formatted(-42, "05"), "-0042");
  EXPECT_EQ(formatted(-42, "5"), "  -42");
  EXPECT_EQ(formatted(1.5, "05"), "001.5");
  EXPECT_EQ(formatted(1234567, "05"), "1234567");
  EXPECT_EQ(formatted(2.34, "+06.1f"), "+002.3");
  EXPECT_EQ(formatted(-0.001, ".2f"), "0.00");
  EXPECT_EQ(formatted(INFINITY, "05"), "  inf");
  EXPECT_EQ(formatted(-std::numeric_limits<double>::max(), ".100f").size(), 411U);
}

TEST(NumberText, BadFormatsAreRefused) {
  for (const char* format : {"", "x", ".f", ".2", "2ff", "-5", "101", "300", ".101f", ".-1f", "99999999999", "5 "}) {
    EXPECT_FALSE(parse_number_format(format, 100)) << format;
  }
}

}  // namespace
}  // namespace phame

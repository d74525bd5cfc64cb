#include "base/color.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

std::string reread(std::string_view text) { return color_text(parse_color(text).value()); }

TEST(Color, ReadsHexAndNamesInAnyCase) {
  EXPECT_EQ(reread("#f80"), "#ff8800");
  EXPECT_EQ(reread("#F808"), "#ff880088");
  EXPECT_EQ(reread("#12aBcd"), "#12abcd");
  EXPECT_EQ(reread("#12abcd00"), "#12abcd00");
  EXPECT_EQ(reread("RebeccaPurple"), "#663399");
  EXPECT_EQ(reread("green"), "#008000");
  EXPECT_EQ(reread("transparent"), "#00000000");
  EXPECT_EQ(color_names().size(), 149U);
  for (const std::string& name : color_names()) EXPECT_TRUE(parse_color(name)) << name;
}

TEST(Color, RefusesAnythingElse) {
  for (const char* text : {"", "#", "#12", "#12345", "#ggg", "#-12", "#0x1", "#123456789", "f80", "redd", "zzz"}) {
    EXPECT_FALSE(parse_color(text)) << text;
  }
}

TEST(Color, TextClampsChannels) { EXPECT_EQ(color_text({2, -1, 0.5, 7}), "#ff0080"); }

TEST(Color, HueGoesRoundTheWheel) {
  EXPECT_EQ(hsv_color(0, 1, 1, 1), Color(1, 0, 0, 1));
  EXPECT_EQ(hsv_color(0.25, 1, 1, 1), Color(0.5, 1, 0, 1));
  EXPECT_EQ(hsv_color(1.5, 1, 1, 1), Color(0, 1, 1, 1));
  EXPECT_EQ(hsv_color(-0.25, 1, 1, 1), Color(0.5, 0, 1, 1));
  EXPECT_EQ(hsv_color(0, 0.5, 0.5, 0.25), Color(0.5, 0.25, 0.25, 0.25));
}

}  // namespace
}  // namespace phame

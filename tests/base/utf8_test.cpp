#include "base/utf8.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

TEST(Utf8, CountsCharactersNotBytes) {
  EXPECT_EQ(character_count("aæ€😀"), 4U);
  EXPECT_EQ(character_offset("aæ€😀", 3), 6U);
  EXPECT_EQ(character_offset("aæ€😀", 99), 10U);
  EXPECT_EQ(decode_utf8("aæ€😀"), U"aæ€😀");
}

TEST(Utf8, ChangesCaseBeyondAscii) {
  EXPECT_EQ(to_upper("blåbærsyltetøy 1"), "BLÅBÆRSYLTETØY 1");
  EXPECT_EQ(to_lower("ÆØÅ Я"), "æøå я");
}

TEST(Utf8, InvalidBytesAreFoundAndReplaced) {
  EXPECT_EQ(find_invalid_utf8("æ\ufffd"), std::string_view::npos);
  EXPECT_EQ(find_invalid_utf8("bl\xe5"), 2U);
  EXPECT_EQ(find_invalid_utf8("\xed\xa0\x80"), 0U);
  EXPECT_EQ(decode_utf8("x\xc3"), U"x\ufffd");
}

}  // namespace
}  // namespace phame

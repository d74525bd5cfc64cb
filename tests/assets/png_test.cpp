#include "assets/png.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phame {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Image blank(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(std::size_t{Image::channels} * width * height)};
}

TEST(Png, GivesBackWhatWasWritten) {
  const Image image{2, 2, {255, 0, 0, 255, 64, 32, 128, 128, 0, 0, 0, 0, 1, 2, 3, 255}};
  const DecodedImage decoded = decode_png(encode_png(image));
  EXPECT_EQ(decoded.problem, "");
  EXPECT_EQ(decoded.image.width, 2);
  EXPECT_EQ(decoded.image.height, 2);
  EXPECT_EQ(decoded.image.pixels, image.pixels);
}

TEST(Png, PremultipliesAPaletteByItsTransparency) {
  // Two pixels of one bit: orange at half alpha, then opaque blue.
  using namespace std::string_view_literals;
  const DecodedImage decoded = decode_png(
      "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a"
      "\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x01\x01\x03\x00\x00\x00\xce\xec\xed\xc9"
      "\x00\x00\x00\x06\x50\x4c\x54\x45\xff\x80\x00\x00\x00\xff\xdd\x47\x4d\x1c"
      "\x00\x00\x00\x01\x74\x52\x4e\x53\x80\xad\x5e\x5b\x46"
      "\x00\x00\x00\x0a\x49\x44\x41\x54\x78\x9c\x63\x70\x00\x00\x00\x42\x00\x41\x29\x37\xf4\xef"
      "\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv);
  EXPECT_THAT(decoded.image.pixels, ElementsAre(128, 64, 0, 128, 0, 0, 255, 255));
}

TEST(Png, SaysWhatIsWrongWithAFile) {
  std::string bytes = encode_png(blank(16, 16));
  EXPECT_EQ(decode_png("").problem, "the file is empty");
  EXPECT_EQ(decode_png("GIF89a").problem, "it is not a PNG file");
  EXPECT_EQ(decode_png(bytes.substr(0, 45)).problem, "the PNG file is cut short");
  EXPECT_EQ(decode_png(bytes.substr(0, bytes.size() - 12)).problem, "the PNG file is cut short");
  bytes[24] = 3;
  EXPECT_THAT(decode_png(bytes).problem, HasSubstr("damaged"));
}

TEST(Png, RefusesASidePastTheLimitFromTheHeaderAlone) {
  EXPECT_EQ(decode_png(encode_png(blank(max_image_side, 1))).problem, "");
  EXPECT_EQ(decode_png(encode_png(blank(1, max_image_side + 1)).substr(0, 40)).problem,
            "it is 1x8193 pixels, and the limit is 8192 a side");
}

}  // namespace
}  // namespace phame

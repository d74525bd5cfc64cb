#include <gmock/gmock.h>

#include <cstdio>
#include <cstdlib>
// clang-format off
#include <jpeglib.h>
// clang-format on

#include "assets/decode_image.hpp"
#include "assets/image_parts.hpp"

namespace phame {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr int block = 16;

/// A picture of flat blocks, which survive compression. `samples` holds each block's channels.
std::string make_jpeg(int columns, int rows, J_COLOR_SPACE space, const std::vector<std::vector<JSAMPLE>>& samples,
                      bool progressive = false, const std::string& exif = {}) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &buffer, &size);
  info.image_width = columns * block;
  info.image_height = rows * block;
  info.input_components = static_cast<int>(samples[0].size());
  info.in_color_space = space;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, 100, TRUE);
  if (progressive) jpeg_simple_progression(&info);
  jpeg_start_compress(&info, TRUE);
  if (!exif.empty()) jpeg_write_marker(&info, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()), exif.size());
  for (int y = 0; y < rows * block; ++y) {
    std::vector<JSAMPLE> line;
    for (int x = 0; x < columns * block; ++x) {
      for (const JSAMPLE sample : samples[(y / block * columns + x / block) % samples.size()]) line.push_back(sample);
    }
    JSAMPROW row = line.data();
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  std::string bytes(reinterpret_cast<const char*>(buffer), size);
  jpeg_destroy_compress(&info);
  std::free(buffer);
  return bytes;
}

std::vector<std::uint8_t> first_pixel(const std::string& bytes) {
  return cropped(decode_image(bytes).image, {0, 0, 1, 1}).pixels;
}

TEST(Jpeg, ReadsGreyColourAndInks) {
  for (const bool progressive : {false, true}) {
    EXPECT_THAT(first_pixel(make_jpeg(1, 1, JCS_GRAYSCALE, {{90}}, progressive)), ElementsAre(90, 90, 90, 255));
    EXPECT_THAT(first_pixel(make_jpeg(1, 1, JCS_RGB, {{200, 100, 50}}, progressive)), ElementsAre(200, 100, 50, 255));
    EXPECT_THAT(first_pixel(make_jpeg(1, 1, JCS_CMYK, {{255, 100, 0, 128}}, progressive)),
                ElementsAre(128, 50, 0, 255));
  }
}

TEST(Jpeg, StandsUprightByEveryExifOrientationInEitherByteOrder) {
  const std::vector<std::string> expected{"abc/def/",  "cba/fed/",  "fed/cba/",  "def/abc/",
                                          "ad/be/cf/", "da/eb/fc/", "fc/eb/da/", "cf/be/ad/"};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    for (const std::string& heading : {"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s,
                                       "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s}) {
      const Image image = decode_image(make_jpeg(3, 2, JCS_GRAYSCALE, {{'a'}, {'b'}, {'c'}, {'d'}, {'e'}, {'f'}}, false,
                                                 heading + orientation + "\0\0\0"s))
                              .image;
      std::string seen;
      for (int y = 0; y < image.height; y += block) {
        for (int x = 0; x < image.width; x += block) seen += static_cast<char>(image.pixels[pixel_offset(image, x, y)]);
        seen += '/';
      }
      EXPECT_EQ(seen, expected[orientation - 1]);
    }
  }
}

TEST(Jpeg, IgnoresExifThatPointsOutsideItself) {
  EXPECT_EQ(decode_image(make_jpeg(2, 1, JCS_GRAYSCALE, {{1}}, false, "Exif\0\0II*\0\xff\xff\xff\xff"s)).image.width,
            32);
}

TEST(Jpeg, RefusesAFileCutAnywhere) {
  for (const bool progressive : {false, true}) {
    const std::string bytes = make_jpeg(2, 1, JCS_RGB, {{1, 2, 3}, {200, 9, 90}}, progressive);
    for (std::size_t size = 2; size < bytes.size(); ++size)
      ASSERT_EQ(decode_image(bytes.substr(0, size)).problem, "the JPEG file is cut short") << size;
  }
}

TEST(Jpeg, RefusesASidePastTheLimit) {
  EXPECT_EQ(decode_image(make_jpeg(513, 1, JCS_GRAYSCALE, {{1}})).problem,
            "it is 8208x16 pixels, and the limit is 8192 a side");
}

TEST(DecodeImage, NamesWhatItCannotRead) {
  EXPECT_EQ(decode_image("").problem, "the file is empty");
  EXPECT_EQ(decode_image("hello").problem, "it is not a PNG or JPEG file");
  EXPECT_EQ(decode_image("RIFF....WEBPVP8 ").problem, "it is a WebP file; save it as PNG or JPEG");
  EXPECT_THAT(decode_image("\xff\xd8\xff\xd8").problem, HasSubstr("the JPEG file is damaged"));
}

}  // namespace
}  // namespace phame

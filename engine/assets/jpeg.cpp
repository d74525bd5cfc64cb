#include "assets/jpeg.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>
#include <utility>
// libjpeg's headers need <cstdio> first, and to come in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "assets/image_parts.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

using namespace std::string_view_literals;

constexpr int exif_marker = JPEG_APP0 + 1;

/// EXIF is a TIFF file; the orientation is an entry of its first directory.
Turn orientation_in(std::string_view tiff) {
  constexpr std::size_t orientation_tag = 0x0112;
  constexpr std::size_t entry_bytes = 12;
  const bool big_endian = tiff.starts_with("MM");
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    if (at > tiff.size() || size > tiff.size() - at) return value;
    for (std::size_t i = 0; i < size; ++i)
      value = value * 256 + static_cast<unsigned char>(tiff[at + (big_endian ? i : size - 1 - i)]);
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t i = 0; i < number(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + i * entry_bytes;
    const std::size_t value = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= 8) return static_cast<Turn>(value);
  }
  return Turn::none;
}

/// Files hold their inks inverted, as Photoshop writes them.
void inks_to_colors(std::vector<std::uint8_t>& pixels) {
  for (std::size_t at = 0; at < pixels.size(); at += Image::channels) {
    for (std::size_t i = at; i < at + 3; ++i) pixels[i] = (pixels[i] * pixels[at + 3] + 127) / 255;
    pixels[at + 3] = 255;
  }
}

/// libjpeg's handlers must not return, so they jump back to `decode`. No function that they leave may hold a local
/// with a destructor.
class JpegDecoder {
 public:
  JpegDecoder() {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  DecodedImage decode(std::string_view bytes) {
    if (setjmp(escape_) == 0) read(bytes);
    if (!problem_.empty()) return {.image = {}, .problem = problem_};
    return {.image = turned(std::move(image_), turn_), .problem = {}};
  }

 private:
  void read(std::string_view bytes) {
    jpeg_create_decompress(&info_);
    info_.progress = &progress_;
    jpeg_mem_src(&info_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&info_, exif_marker, 0xffff);
    jpeg_read_header(&info_, TRUE);
    problem_ = why_too_large(info_.image_width, info_.image_height);
    if (!problem_.empty()) return;
    turn_ = orientation();

    const bool inks = info_.out_color_space == JCS_CMYK;
    if (!inks) info_.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&info_);
    image_ = blank_image(static_cast<int>(info_.output_width), static_cast<int>(info_.output_height));
    while (info_.output_scanline < info_.output_height) {
      JSAMPROW row = &image_.pixels[pixel_offset(image_, 0, static_cast<int>(info_.output_scanline))];
      jpeg_read_scanlines(&info_, &row, 1);
    }
    jpeg_finish_decompress(&info_);
    if (inks) inks_to_colors(image_.pixels);
  }

  [[nodiscard]] Turn orientation() const {
    constexpr std::string_view heading = "Exif\0\0"sv;
    for (jpeg_saved_marker_ptr marker = info_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(heading)) return orientation_in(data.substr(heading.size()));
    }
    return Turn::none;
  }

  static JpegDecoder& owner(j_common_ptr info) { return *static_cast<JpegDecoder*>(info->client_data); }

  static std::string describe_error(j_common_ptr info) {
    const int code = info->err->msg_code;
    if (code == JWRN_JPEG_EOF) return "the JPEG file is cut short";
    std::array<char, JMSG_LENGTH_MAX> message{};
    info->err->format_message(info, message.data());
    const bool unsupported = code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED;
    return (unsupported ? "this kind of JPEG is not supported (" : "the JPEG file is damaged (") +
           std::string(message.data()) + ")";
  }

  [[noreturn]] static void on_error(j_common_ptr info) {
    owner(info).problem_ = describe_error(info);
    std::longjmp(owner(info).escape_, 1);
  }

  /// After most warnings libjpeg would go on with made-up pixels.
  static void on_message(j_common_ptr info, int level) {
    const int code = info->err->msg_code;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless) on_error(info);
  }

  static void on_progress(j_common_ptr info) {
    JpegDecoder& self = owner(info);
    if (std::cmp_less_equal(self.info_.input_scan_number, limits::jpeg_scans.most)) return;
    self.problem_ = "the JPEG file has more than the limit of " + std::to_string(limits::jpeg_scans.most) + " scans";
    std::longjmp(self.escape_, 1);
  }

  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  Image image_;
  Turn turn_ = Turn::none;
  std::string problem_;
};

}  // namespace

DecodedImage decode_jpeg(std::string_view bytes) { return JpegDecoder().decode(bytes); }

}  // namespace phame

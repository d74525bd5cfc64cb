#include <fmt/core.h>

#include "assets/bmfont/description.hpp"
#include "assets/font_error.hpp"

namespace phame {
namespace {

constexpr int known_version = 3;
enum Block : std::uint8_t { info = 1, common, pages, chars, kerning };
// The format numbers bits from the top, so its "bit 1" is 0x40, and its "bit 7" is 0x01.
constexpr unsigned unicode_bit = 0x40;
constexpr unsigned packed_bit = 0x01;

/// Takes little-endian numbers from the front.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw FontError("the file is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <typename Number>
  Number take() {
    std::uint32_t value = 0;
    for (unsigned shift = 0; const unsigned char byte : take(sizeof(Number))) {
      value |= std::uint32_t{byte} << shift;
      shift += 8;
    }
    return static_cast<Number>(value);
  }

  std::string_view take_name() {
    const std::string_view name = take(rest_.find('\0'));
    take(1);
    return name;
  }

 private:
  std::string_view rest_;
};

/// Returns the width of the outline.
int read_info(Bytes block, FontDescription& font) {
  font.size = block.take<std::int16_t>();
  const bool unicode = (block.take<std::uint8_t>() & unicode_bit) != 0;
  font.ansi = block.take<std::uint8_t>() == 0 && !unicode;
  block.take(9);  // Stretch, supersampling, padding and spacing.
  return block.take<std::uint8_t>();
}

void read_common(Bytes block, int outline, FontDescription& font) {
  font.line_height = block.take<std::uint16_t>();
  font.base = block.take<std::int16_t>();
  block.take(6);  // The size and count of the pages.
  font.storage.packed = (block.take<std::uint8_t>() & packed_bit) != 0;
  font.storage.glyph_over_outline = block.take<std::uint8_t>() == FontDescription::glyph_and_outline && outline > 0;
}

FontDescription::Glyph take_glyph(Bytes& block) {
  FontDescription::Glyph glyph;
  glyph.character = block.take<char32_t>();
  for (int* field : {&glyph.corner.x, &glyph.corner.y, &glyph.size.x, &glyph.size.y})
    *field = block.take<std::uint16_t>();
  for (double* field : {&glyph.offset.x, &glyph.offset.y, &glyph.advance}) *field = block.take<std::int16_t>();
  glyph.page = block.take<std::uint8_t>();
  glyph.channels = block.take<std::uint8_t>();
  return glyph;
}

KerningPair take_pair(Bytes& block) {
  return {block.take<char32_t>(), block.take<char32_t>(), static_cast<double>(block.take<std::int16_t>())};
}

}  // namespace

FontDescription read_binary_bmfont(std::string_view bytes) {
  Bytes file(bytes);
  file.take(3);
  if (const int version = file.take<std::uint8_t>(); version != known_version)
    throw FontError(fmt::format("it is a binary BMFont of version {}, and only {} is read", version, known_version));

  FontDescription font;
  int outline = 0;
  while (!file.empty()) {
    const auto type = file.take<std::uint8_t>();
    Bytes block(file.take(file.take<std::uint32_t>()));
    if (type == info) outline = read_info(block, font);
    if (type == common) read_common(block, outline, font);
    for (int page = 0; type == pages && !block.empty() && page <= UINT8_MAX; ++page)
      font.pages[page].file = block.take_name();
    while (type == chars && !block.empty()) font.glyphs.push_back(take_glyph(block));
    while (type == kerning && !block.empty()) font.kerning.push_back(take_pair(block));
  }
  if (font.line_height <= 0) throw FontError("the file is cut short or damaged: it gives no line height");
  return font;
}

}  // namespace phame

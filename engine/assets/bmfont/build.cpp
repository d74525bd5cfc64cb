#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "assets/bmfont/description.hpp"
#include "assets/bmfont/page_pixels.hpp"
#include "assets/decode_image.hpp"
#include "assets/font_error.hpp"
#include "base/files.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

/// Exporters let padding hang this far over a page's edge.
constexpr int overhang = 2;

/// Windows' Western code page differs from Unicode only in these, from 128 on.
char32_t from_ansi(char32_t code) {
  constexpr std::u32string_view upper = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  return code - 128 < upper.size() ? upper[code - 128] : code;
}

/// Sorts, keeping the last of those with one key.
template <typename Item, typename Key>
void sort_distinct(std::vector<Item>& items, Key key) {
  std::ranges::reverse(items);
  std::ranges::stable_sort(items, {}, key);
  items.erase(std::ranges::unique(items, {}, key).begin(), items.end());
}

/// From 0 for red to 3 for alpha, or -1 unless the glyph is in one channel alone.
int only_channel(int channels) {
  constexpr std::array bits{4, 2, 1, 8};
  const auto* found = std::ranges::find(bits, channels);
  return found == bits.end() ? -1 : static_cast<int>(found - bits.begin());
}

/// Fonts get moved and renamed with their pages, while the name inside stays as it was exported.
fs::path find_page(const fs::path& font, const std::string& name, int id, bool only_page) {
  const fs::path named = font.parent_path() / with_slashes(name);
  const std::string extension = named.has_extension() ? named.extension().string() : ".png";
  const std::string stem = (font.parent_path() / font.stem()).string();
  std::vector<fs::path> places{named, font.parent_path() / named.filename(),
                               fmt::format("{}_{}{}", stem, id, extension)};
  if (only_page) places.emplace_back(stem + extension);
  const auto found = std::ranges::find_if(places, is_file);
  return found == places.end() ? named : *found;
}

/// Loads pages as glyphs ask for them. Each channel of a packed page becomes a page of its own.
class PageLoader {
 public:
  PageLoader(const FontDescription& font, const fs::path& path, std::vector<Image>& pages)
      : font_(&font), path_(&path), pages_(&pages) {}

  int index_of(const FontDescription::Glyph& glyph) {
    const int channel = font_->storage.packed ? only_channel(glyph.channels) : -1;
    const auto [entry, is_new] = indices_.try_emplace({glyph.page, channel}, static_cast<int>(pages_->size()));
    if (is_new) pages_->push_back(interpret_page(decode(glyph), font_->storage, channel));
    return entry->second;
  }

 private:
  Image decode(const FontDescription::Glyph& glyph) {
    const auto page = font_->pages.find(glyph.page);
    if (page == font_->pages.end()) {
      throw FontError(fmt::format("character {} is on page {}, which the font does not list",
                                  static_cast<std::int32_t>(glyph.character), glyph.page),
                      glyph.line);
    }
    const fs::path path = find_page(*path_, page->second.file, glyph.page, font_->pages.size() == 1);
    const auto refuse = [&](std::string_view cause) {
      return FontError(fmt::format("cannot read the page '{}': {}", path.string(), cause), page->second.line);
    };
    const FileContents file = read_file(path, limits::asset_bytes.most);
    if (!file.problem.empty()) throw refuse(file.problem);
    DecodedImage decoded = decode_image(file.bytes, Alpha::straight);
    if (!decoded.problem.empty()) throw refuse(decoded.problem);
    pixels_ += decoded.image.pixels.size() / Image::channels;
    if (pixels_ > max_asset_pixels) throw refuse(limit_passed(limits::asset_memory));
    return std::move(decoded.image);
  }

  const FontDescription* font_;
  const fs::path* path_;
  std::vector<Image>* pages_;
  std::map<std::pair<int, int>, int> indices_;
  std::size_t pixels_ = 0;
};

void fit_to_page(FontDescription::Glyph& glyph, const Image& page) {
  const glm::ivec2 room(page.width, page.height);
  for (int axis = 0; axis < 2; ++axis) {
    const int before = std::max(-glyph.corner[axis], 0);
    const int after = std::max(glyph.corner[axis] + glyph.size[axis] - room[axis], 0);
    if (std::max(before, after) > overhang || before + after >= glyph.size[axis]) {
      throw FontError(fmt::format("character {} lies outside its page, which is {}x{} pixels",
                                  static_cast<std::int32_t>(glyph.character), page.width, page.height),
                      glyph.line);
    }
    glyph.corner[axis] += before;
    glyph.offset[axis] += before;
    glyph.size[axis] -= before + after;
  }
}

}  // namespace

BitmapFont build_bitmap_font(FontDescription description, const fs::path& path) {
  if (description.glyphs.empty()) throw FontError("the font has no characters, or the file is cut short");
  // A negative size only tells how the exporter measured it.
  const double size = std::abs(description.size);
  BitmapFont font{.size = size >= 1 ? size : std::max(description.line_height, 1.0),
                  .line_height = description.line_height,
                  .base = description.base,
                  .distance_range = description.distance_range,
                  .glyphs = {},
                  .kerning = std::move(description.kerning),
                  .pages = {}};
  PageLoader loader(description, path, font.pages);
  for (FontDescription::Glyph& glyph : description.glyphs) {
    if (glyph.size.x > 0 && glyph.size.y > 0) {
      glyph.page = loader.index_of(glyph);
      fit_to_page(glyph, font.pages[glyph.page]);
    } else {
      glyph.size = {0, 0};
    }
    font.glyphs.push_back(glyph);
  }
  if (description.ansi) {
    for (BitmapGlyph& glyph : font.glyphs) glyph.character = from_ansi(glyph.character);
    for (KerningPair& pair : font.kerning) pair = {from_ansi(pair.first), from_ansi(pair.second), pair.amount};
  }
  sort_distinct(font.glyphs, &BitmapGlyph::character);
  sort_distinct(font.kerning, [](const KerningPair& pair) { return std::pair(pair.first, pair.second); });
  return font;
}

}  // namespace phame

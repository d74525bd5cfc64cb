#include "assets/bmfont/page_pixels.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace phame {
namespace {

using Pixel = std::array<std::uint8_t, Image::channels>;
constexpr int red = 0;
constexpr int alpha = 3;
constexpr std::uint8_t full = 255;

/// What holds for every pixel.
struct Survey {
  bool opaque = true;
  bool clear = true;
  bool grey = true;
  bool black_where_seen = true;
  bool colors_equal_alpha = true;
  std::array<bool, Image::channels> constant{true, true, true, true};
};

Pixel pixel_at(const Image& page, std::size_t at) {
  Pixel pixel;
  std::memcpy(pixel.data(), &page.pixels[at], pixel.size());
  return pixel;
}

Survey survey(const Image& page) {
  Survey all;
  const Pixel first = pixel_at(page, 0);
  for (std::size_t at = 0; at < page.pixels.size(); at += Image::channels) {
    const Pixel pixel = pixel_at(page, at);
    const auto [r, g, b, a] = pixel;
    all.opaque &= a == full;
    all.clear &= a == 0;
    all.grey &= r == g && g == b;
    all.black_where_seen &= a == 0 || (r | g | b) == 0;
    all.colors_equal_alpha &= r == a && g == a && b == a;
    for (int i = 0; i < Image::channels; ++i) all.constant[i] &= pixel[i] == first[i];
  }
  return all;
}

/// The channel that holds the shapes of a page with no colours of its own, else -1. The pixels decide: exporters write
/// `alphaChnl` and its like as 0 whatever they store.
int shape_channel(const Survey& all) {
  if (!all.opaque && !all.clear) return all.black_where_seen || all.colors_equal_alpha ? alpha : -1;
  if (all.grey) return all.constant[red] ? alpha : red;
  const bool one_varies = std::ranges::count(all.constant, false) == 1;
  return one_varies ? static_cast<int>(std::ranges::find(all.constant, false) - all.constant.begin()) : -1;
}

template <typename Convert>
Image converted(Image page, Convert convert) {
  for (std::size_t at = 0; at < page.pixels.size(); at += Image::channels)
    std::ranges::copy(convert(pixel_at(page, at)), &page.pixels[at]);
  return page;
}

Pixel grey(int value, int opacity) {
  const auto level = static_cast<std::uint8_t>(value);
  return {level, level, level, static_cast<std::uint8_t>(opacity)};
}

}  // namespace

Image interpret_page(Image page, const PageStorage& storage, int channel) {
  if (storage.field == PageStorage::Field::multiple)
    return converted(std::move(page), [](Pixel p) { return Pixel{p[0], p[1], p[2], full}; });
  if (channel < 0) channel = shape_channel(survey(page));
  if (storage.field == PageStorage::Field::single)
    return converted(std::move(page), [&](Pixel p) { return grey(p[channel < 0 ? alpha : channel], full); });
  if (storage.glyph_over_outline) {
    return converted(std::move(page), [&](Pixel p) {
      const int doubled = p[channel < 0 ? alpha : channel] * 2;
      return grey(std::max(doubled - full, 0), std::min<int>(doubled, full));
    });
  }
  if (channel >= 0) return converted(std::move(page), [&](Pixel p) { return grey(p[channel], p[channel]); });
  return converted(std::move(page), [](Pixel p) {
    for (int i = 0; i < alpha; ++i) p[i] = static_cast<std::uint8_t>((p[i] * p[alpha] + full / 2) / full);
    return p;
  });
}

}  // namespace phame

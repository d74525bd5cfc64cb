#include "assets/bmfont/tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/font_error.hpp"
#include "base/number_text.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

constexpr double largest_measure = 65535;
constexpr std::size_t longest_quoted = 40;

double read_number(const FontTag& tag, std::string_view key, std::optional<double> otherwise, double limit) {
  const std::optional<std::string_view> text = tag.find(key);
  if (!text && otherwise) return *otherwise;
  if (!text) throw FontError(fmt::format("this '{}' has no '{}'", tag.name, key), tag.line);
  const auto refuse = [&](std::string_view why) {
    const std::string_view shown = text->substr(0, character_offset(*text, longest_quoted));
    return FontError(fmt::format("'{}' is '{}', which is {}", key, shown, why), tag.line);
  };
  const std::optional<double> value = parse_number<double>(*text);
  if (!value || std::isnan(*value)) throw refuse(fmt::format("not a number{}", decimal_comma_hint(*text)));
  if (std::abs(*value) > limit) throw refuse("too large");
  return *value;
}

FontDescription::Glyph read_glyph(const FontTag& tag) {
  return {{.character = tag.character("id"),
           .page = tag.integer("page", 0),
           .corner = {tag.integer("x"), tag.integer("y")},
           .size = {tag.integer("width"), tag.integer("height")},
           .offset = {tag.number("xoffset", 0), tag.number("yoffset", 0)},
           .advance = tag.number("xadvance")},
          tag.integer("chnl", 0),
          tag.line};
}

void read_distance_field(const FontTag& tag, FontDescription& font) {
  const std::string_view type = tag.find("fieldType").value_or("sdf");
  if (type == "sdf" || type == "psdf") {
    font.storage.field = PageStorage::Field::single;
  } else if (type == "msdf" || type == "mtsdf") {
    font.storage.field = PageStorage::Field::multiple;
  } else {
    throw FontError(fmt::format("'fieldType' is '{}', and not sdf, psdf, msdf or mtsdf", type), tag.line);
  }
  font.distance_range = tag.number("distanceRange");
  if (font.distance_range <= 0) throw FontError("'distanceRange' must be more than 0", tag.line);
}

}  // namespace

std::optional<std::string_view> FontTag::find(std::string_view key) const {
  // Exporters differ: `lineHeight` and `lineheight`, `xoffset` and `xOffset`.
  const auto same_letter = [](char a, char b) { return (a | ' ') == (b | ' '); };
  for (const auto& [attribute, value] : attributes) {
    if (std::ranges::equal(attribute, key, same_letter)) return value;
  }
  return std::nullopt;
}

double FontTag::number(std::string_view key, std::optional<double> otherwise) const {
  return read_number(*this, key, otherwise, largest_measure);
}

int FontTag::integer(std::string_view key, std::optional<double> otherwise) const {
  return static_cast<int>(std::lround(number(key, otherwise)));
}

char32_t FontTag::character(std::string_view key) const {
  return static_cast<char32_t>(std::llround(read_number(*this, key, {}, BitmapGlyph::stand_in)));
}

void FontTagReader::add(const FontTag& tag) {
  if (tag.name == "char") {
    font_.glyphs.push_back(read_glyph(tag));
  } else if (tag.name == "kerning") {
    font_.kerning.push_back({tag.character("first"), tag.character("second"), tag.number("amount")});
  } else if (tag.name == "info") {
    font_.size = tag.number("size", 0);
    font_.ansi = tag.find("unicode") == "0" && tag.find("charset") == "ANSI";
    has_outline_ = !tag.find("outline").value_or("").empty() && tag.number("outline") > 0;
  } else if (tag.name == "common") {
    has_common_ = true;
    font_.line_height = tag.number("lineHeight");
    if (font_.line_height <= 0) throw FontError("'lineHeight' must be more than 0", tag.line);
    font_.base = tag.number("base", font_.line_height);
    font_.storage.packed = tag.find("packed") == "1";
    font_.storage.glyph_over_outline =
        has_outline_ && tag.integer("alphaChnl", 0) == FontDescription::glyph_and_outline;
  } else if (tag.name == "page") {
    font_.pages[tag.integer("id", 0)] = {std::string(tag.find("file").value_or("")), tag.line};
  } else if (tag.name == "distanceField") {
    read_distance_field(tag, font_);
  }
}

FontDescription FontTagReader::finish() {
  if (!has_common_) throw FontError("it is not a TrueType or OpenType font, nor a BMFont, which has a 'common' line");
  return std::move(font_);
}

}  // namespace phame

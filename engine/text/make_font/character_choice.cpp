#include "text/make_font/character_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/files.hpp"
#include "base/number_text.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "text/characters.hpp"

namespace phame {
namespace {

constexpr char32_t last_character = 0x10FFFF;
constexpr std::size_t max_text_bytes = 64U << 20U;
/// ASCII, Latin-1, dashes, curly quotes, the bullet, the ellipsis and the euro.
constexpr std::string_view default_ranges =
    "32-126,160-255,U+2013-U+2014,U+2018-U+2019,U+201C-U+201D,U+2022,U+2026,U+20AC";

enum class Wish : std::uint8_t { none, in_range, by_name };
/// By character.
using Wishes = std::vector<Wish>;

bool is_control(char32_t character) { return character < 0x20 || (character >= 0x7F && character < 0xA0); }

/// In `U+41-5A` the end is in the start's base, as in CSS.
char32_t read_code(std::string_view text, int& base, std::string_view range) {
  text = trimmed(text);
  if (const std::string prefix = to_lower(text.substr(0, 2)); prefix == "u+" || prefix == "0x") {
    text.remove_prefix(2);
    base = 16;
  }
  const auto code = parse_number<std::uint32_t>(text, base);
  if (!code || *code > last_character) {
    throw std::runtime_error(
        fmt::format("'{}' is not a range of characters such as 32-126 or U+400-U+4FF, up to U+10FFFF", range));
  }
  return *code;
}

void wish_ranges(std::string_view list, Wishes& wishes) {
  for (std::size_t start = 0; start <= list.size();) {
    const std::string_view range = list.substr(start, list.find(',', start) - start);
    start += range.size() + 1;
    const std::size_t dash = range.find('-');
    int base = 10;
    const char32_t first = read_code(range.substr(0, dash), base, range);
    const char32_t last = dash == std::string_view::npos ? first : read_code(range.substr(dash + 1), base, range);
    if (last < first) throw std::runtime_error(fmt::format("the range '{}' ends before it starts", range));
    std::fill(wishes.begin() + first, wishes.begin() + last + 1, Wish::in_range);
  }
}

void wish_text(std::string_view utf8, std::string_view source, Wishes& wishes) {
  if (const std::size_t bad = std::min(find_invalid_utf8(utf8), utf8.find('\0')); bad != std::string_view::npos) {
    throw std::runtime_error(fmt::format("{}:{}: this is not UTF-8 text; save it as UTF-8", source,
                                         std::ranges::count(utf8.substr(0, bad), '\n') + 1));
  }
  const std::u32string text = decode_utf8(utf8);
  for (std::uint32_t at = 0; at < text.size();) wishes[take_composed(text, at)] = Wish::by_name;
}

}  // namespace

CharacterChoice choose_characters(const FontRecipe& recipe, const HarfbuzzFont& font) {
  Wishes wishes(last_character + 1);
  wishes[' '] = Wish::in_range;
  if (recipe.ranges.empty() && recipe.chars.empty() && recipe.chars_from.empty()) wish_ranges(default_ranges, wishes);
  for (const std::string& list : recipe.ranges) wish_ranges(list, wishes);
  for (const std::string& text : recipe.chars) wish_text(text, "--chars", wishes);
  for (const std::string& path : recipe.chars_from) {
    FileContents file = read_file(path, max_text_bytes);
    if (!file.problem.empty()) throw std::runtime_error(fmt::format("cannot read '{}': {}", path, file.problem));
    wish_text(to_source_text(std::move(file.bytes)), path, wishes);
  }

  CharacterChoice choice;
  for (char32_t character = 0; character <= last_character; ++character) {
    if (wishes[character] == Wish::none || is_control(character)) continue;
    if (hb_codepoint_t glyph = 0; hb_font_get_nominal_glyph(font.get(), character, &glyph) != 0) {
      choice.found.push_back({character, glyph});
    } else if (wishes[character] == Wish::by_name && !is_invisible(character)) {
      choice.missing.insert(character);
    }
  }
  return choice;
}

}  // namespace phame

#pragma once

#include <set>
#include <vector>

#include "text/harfbuzz_font.hpp"
#include "text/make_font/make_font.hpp"

namespace phame {

struct MappedCharacter {
  char32_t character;
  std::uint32_t glyph;
};

struct CharacterChoice {
  /// By character.
  std::vector<MappedCharacter> found;
  /// Asked for by name, and not only as part of a range.
  std::set<char32_t> missing;
};

/// Throws `std::runtime_error` for a range or file that cannot be read.
CharacterChoice choose_characters(const FontRecipe& recipe, const HarfbuzzFont& font);

}  // namespace phame

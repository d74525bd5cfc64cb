#pragma once

#include "base/progress.hpp"
#include "text/make_font/character_choice.hpp"

namespace phame {

/// The pairs of `characters` that the font kerns, by GPOS or by its `kern` table: in font units, by first and then
/// second. Accents, scripts that run from the right, and letters of two scripts are not paired.
std::vector<KerningPair> find_kerning(HarfbuzzFont& font, std::span<const MappedCharacter> characters,
                                      Progress& progress);

}  // namespace phame

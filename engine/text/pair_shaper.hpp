#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <vector>

#include "text/harfbuzz_font.hpp"

namespace phame {

/// Shapes scores, timers and most other ASCII many times faster than HarfBuzz, from what that has said of each pair.
/// It leaves alone any character that the font may replace, or move by a rule that looks beyond its neighbour.
class PairShaper {
 public:
  explicit PairShaper(HarfbuzzFont& font) : font_(&font) {}

  /// Gives what `HarfbuzzFont::shape` would, or nothing if it cannot tell.
  std::optional<HarfbuzzFont::Shaped> shape(const TextRun& run);

 private:
  static constexpr char32_t ascii = 128;

  struct Letter {
    hb_glyph_info_t glyph;
    hb_glyph_position_t position;
  };
  /// What standing together adds to each one's position.
  struct Pair {
    hb_glyph_position_t first;
    hb_glyph_position_t second;
    bool is_plain;
  };
  /// A font has rules for each script.
  struct Rules {
    hb_script_t script = HB_SCRIPT_INVALID;
    std::bitset<ascii> is_plain;
    std::array<std::optional<Letter>, ascii> letters;
    std::array<std::unique_ptr<std::array<std::optional<Pair>, ascii>>, ascii> pairs;
  };

  Rules& rules_for(bool has_letters);
  const Letter& letter(Rules& rules, char32_t character);
  const Pair& pair(Rules& rules, char32_t first, char32_t second);

  HarfbuzzFont* font_;
  std::array<std::unique_ptr<Rules>, 2> rules_;
  std::vector<hb_glyph_info_t> glyphs_;
  std::vector<hb_glyph_position_t> positions_;
};

}  // namespace phame

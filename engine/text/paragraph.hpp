#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/typeface.hpp"

namespace phame {

/// Text without newlines as glyphs: kerned, with ligatures and accents in place. Characters that the font lacks come
/// from the built-in font, sized to match. All measures are in the units of the font that was asked for.
class Paragraph {
 public:
  /// Null is the built-in font. Call this first.
  void use(const Font* font);
  /// Bytes that are not UTF-8 become the replacement character.
  void shape(std::string_view utf8);

  [[nodiscard]] const FontMetrics& metrics() const { return metrics_; }
  /// In reading order.
  [[nodiscard]] std::span<const ShapedGlyph> glyphs() const { return glyphs_; }
  [[nodiscard]] std::uint32_t characters() const { return static_cast<std::uint32_t>(characters_.size()); }

 private:
  Typeface& typeface(const Font* font);
  /// Where the stretch of one direction and script that starts at `begin` ends.
  [[nodiscard]] std::uint32_t end_of_run(std::uint32_t begin) const;
  void shape_run(const TextRun& run);
  /// Appends `first_try_`, with what the font lacks taken from the built-in one.
  void replace_missing(const TextRun& run);
  /// Appends what the built-in font has for the characters of `missing`, which are those of `run`.
  void fall_back(std::span<const ShapedGlyph> missing, const TextRun& run, double size);

  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<const Font*, std::unique_ptr<Typeface>> typefaces_;
  const Font* font_ = nullptr;
  FontMetrics metrics_;
  std::u32string characters_;
  /// As `characters_`, with spaces for tabs.
  std::u32string shown_;
  std::vector<ShapedGlyph> glyphs_;
  std::vector<ShapedGlyph> first_try_;
  std::vector<ShapedGlyph> second_try_;
  std::vector<std::uint8_t> levels_;
};

}  // namespace phame

#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "render/atlas.hpp"
#include "render/draw_list.hpp"
#include "text/glyph_source.hpp"

namespace phame {

/// Which picture of a glyph is wanted. Lengths are in quarters of a pixel.
struct GlyphKey {
  static constexpr int quarters = 4;

  const Font* font = nullptr;
  std::uint32_t glyph = 0;
  /// The font size. A font that `has_fixed_pictures` has only its own, and says 0.
  std::uint16_t size = 0;
  std::uint16_t outline = 0;
  std::uint8_t shift = 0;
  bool hinted = false;

  bool operator==(const GlyphKey&) const = default;
};

/// Finds glyphs in the atlas, and puts each there when it is first drawn.
class GlyphCells {
 public:
  GlyphCells(DrawList& list, Atlas& atlas) : list_(&list), atlas_(&atlas) {}

  /// `pixel_art` keeps the pixels of bitmap fonts square.
  void begin_frame(bool pixel_art);
  /// A box about the pen, in the pixels of the key's size. 0 for a glyph with nothing to draw.
  std::uint32_t style_of(const GlyphKey& key);
  GlyphSource& source() { return source_ ? *source_ : source_.emplace(); }

 private:
  struct Entry {
    Cell cell;
    Box box;
    /// Its style, if `frame` is this one.
    std::uint32_t style = 0;
    std::uint64_t frame = 0;
  };
  struct Hash {
    std::size_t operator()(const GlyphKey& key) const;
  };

  Entry make(const GlyphKey& key);

  DrawList* list_;
  Atlas* atlas_;
  std::optional<GlyphSource> source_;
  std::unordered_map<GlyphKey, Entry, Hash> entries_;
  std::uint32_t fixed_flags_ = 0;
  std::uint32_t generation_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace phame

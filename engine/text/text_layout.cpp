#include "text/text_layout.hpp"

#include <algorithm>
#include <span>

#include "text/directions.hpp"
#include "text/paragraph.hpp"

namespace phame {
namespace {

/// The glyphs of one line, without the spaces at which it was broken, and where the next line starts.
struct LineBreak {
  std::size_t end;
  std::size_t next;
};

/// Takes as many words as fit in `room`. A word that is too long alone is broken between characters.
LineBreak break_line(std::span<const ShapedGlyph> glyphs, std::size_t start, double room) {
  LineBreak last_fit{start, start};
  std::size_t inked_end = start;
  std::size_t character_start = start;
  double width = 0;
  for (std::size_t i = start; i < glyphs.size(); ++i) {
    const ShapedGlyph& glyph = glyphs[i];
    width += glyph.advance;
    if (glyph.is_space) continue;
    if (inked_end > start && (inked_end < i || glyphs[i - 1].ends_word)) last_fit = {inked_end, i};
    if (i > start && glyph.character != glyphs[i - 1].character) character_start = i;
    if (width > room && last_fit.end > start) return last_fit;
    if (width > room && character_start > start) return {character_start, character_start};
    inked_end = i + 1;
  }
  return {width > room ? inked_end : glyphs.size(), glyphs.size()};
}

}  // namespace

class TextShaper::State {
 public:
  void lay_out(std::string_view utf8, const TextStyle& style, TextLayout& out) {
    paragraph_.use(style.font);
    style_ = style;
    style_.font_size = std::max(style.font_size, 0.0);
    scale_ = style_.font_size / paragraph_.metrics().em;
    lines_ = 0;
    widest_ = 0;
    out.font_size = style_.font_size;
    out.characters = 0;
    out.glyphs.clear();
    out.spans.clear();

    for (bool more = true; more; more = !utf8.empty()) {
      const std::size_t newline = utf8.find('\n');
      std::string_view paragraph = utf8.substr(0, newline);
      if (paragraph.ends_with('\r')) paragraph.remove_suffix(1);
      add_paragraph(paragraph, out);
      if (newline == std::string_view::npos) break;
      ++out.characters;
      utf8.remove_prefix(newline + 1);
    }

    out.size = {style.wrap_width > 0 ? style.wrap_width : widest_, std::max(line_top(lines_ - 1) + line_height(), 0.0)};
    for (PlacedGlyph& glyph : out.glyphs) glyph.at.x += out.size.x * align_fraction(style.align);
  }

 private:
  [[nodiscard]] double line_height() const {
    return (paragraph_.metrics().ascent + paragraph_.metrics().descent) * scale_;
  }
  [[nodiscard]] double line_top(int line) const { return line * line_height() * style_.line_spacing; }

  void add_paragraph(std::string_view utf8, TextLayout& out) {
    paragraph_.shape(utf8);
    const std::span<const ShapedGlyph> glyphs = paragraph_.glyphs();
    if (style_.wrap_width > 0 && !glyphs.empty()) {
      // The hair more lets a text fit a `wrap_width` copied from its own width.
      const double room = style_.wrap_width / scale_ + paragraph_.metrics().em / 4096;
      for (std::size_t start = 0; start < glyphs.size();) {
        const LineBreak line = break_line(glyphs, start, room);
        add_line(glyphs.subspan(start, line.end - start), out);
        start = line.next;
      }
    } else {
      add_line(glyphs, out);
    }
    out.characters += paragraph_.characters();
  }

  /// Places the line about x = 0, since the width of the whole is not yet known.
  void add_line(std::span<const ShapedGlyph> glyphs, TextLayout& out) {
    double width = 0;
    for (const ShapedGlyph& glyph : glyphs) width += glyph.advance;
    const double left = -width * align_fraction(style_.align);
    const double baseline = line_top(lines_++) + paragraph_.metrics().ascent * scale_;
    order_visually(glyphs, order_);
    pens_.resize(glyphs.size());
    double advanced = 0;
    for (const std::uint32_t index : order_) {
      pens_[index] = left + advanced;
      advanced += glyphs[index].advance;
    }
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
      const ShapedGlyph& glyph = glyphs[i];
      if (glyph.is_space) continue;
      out.glyphs.push_back({.at = {(pens_[i] + glyph.offset.x) * scale_, baseline - glyph.offset.y * scale_},
                            .glyph = glyph.glyph,
                            .character = out.characters + glyph.character,
                            .font = glyph.font,
                            .font_size = style_.font_size * glyph.scale});
    }
    widest_ = std::max(widest_, width * scale_);
    if (style_.with_spans) add_spans(glyphs, out);
  }

  void add_spans(std::span<const ShapedGlyph> glyphs, TextLayout& out) const {
    for (std::size_t i = 0; i < glyphs.size();) {
      const ShapedGlyph& first = glyphs[i];
      double left = pens_[i];
      double width = 0;
      for (; i < glyphs.size() && glyphs[i].character == first.character; ++i) {
        left = std::min(left, pens_[i]);
        width += glyphs[i].advance;
      }
      const std::uint32_t end = i < glyphs.size() ? glyphs[i].character : paragraph_.characters();
      const bool from_right = first.level % 2 != 0;
      const double begin = (from_right ? left + width : left) * scale_;
      const double each = (from_right ? -width : width) * scale_ / (end - first.character);
      out.spans.resize(out.characters + first.character, {begin, begin});
      for (std::uint32_t k = 0; first.character + k < end; ++k)
        out.spans.push_back({begin + each * k, begin + each * (k + 1)});
    }
  }

  Paragraph paragraph_;
  std::vector<std::uint32_t> order_;
  std::vector<double> pens_;
  TextStyle style_;
  /// Pixels to a font unit.
  double scale_ = 0;
  int lines_ = 0;
  double widest_ = 0;
};

TextShaper::TextShaper() = default;
TextShaper::~TextShaper() = default;

void TextShaper::lay_out(std::string_view utf8, const TextStyle& style, TextLayout& out) {
  if (!state_) state_ = std::make_unique<State>();
  state_->lay_out(utf8, style, out);
}

}  // namespace phame

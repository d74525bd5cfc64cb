#include "text/glyph_source.hpp"

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "text/built_in_font.hpp"

namespace phame {
namespace {

/// FreeType counts in 64ths of a pixel.
long to_fixed(double pixels) { return std::lround(pixels * 64); }

void check(FT_Error error) {
  if (error != 0) throw std::runtime_error(fmt::format("cannot draw text: FreeType gave error {}", error));
}

FT_Library start_freetype() {
  FT_Library library = nullptr;
  check(FT_Init_FreeType(&library));
  return library;
}

/// Turns an outline's curves into edges.
struct Flattener {
  /// In pixels.
  static constexpr double tolerance = 0.05;
  static constexpr double most_pieces = 256;

  std::vector<Edge>& edges;
  double units_per_em;
  double pixels_per_em;
  Vec2 pen{0, 0};

  [[nodiscard]] Vec2 point(const FT_Vector* units) const { return Vec2(units->x, -units->y) / units_per_em; }

  void line_to(Vec2 to) {
    edges.push_back({pen, to});
    pen = to;
  }

  void curve_to(Vec2 b, Vec2 c, Vec2 d) {
    const Vec2 a = pen;
    const auto bend = [](Vec2 p, Vec2 q, Vec2 r) { return std::hypot(p.x - 2 * q.x + r.x, p.y - 2 * q.y + r.y); };
    // A chord strays from the curve by at most an eighth of the second derivative times the square of its step.
    const double stray = 0.75 * std::max(bend(a, b, c), bend(b, c, d)) * pixels_per_em;
    const int pieces = static_cast<int>(std::min(most_pieces, std::ceil(std::sqrt(stray / tolerance))));
    for (int i = 1; i < pieces; ++i) {
      const double t = static_cast<double>(i) / pieces;
      const double s = 1 - t;
      line_to(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
    }
    line_to(d);
  }
};

Flattener& flattener(void* user) { return *static_cast<Flattener*>(user); }

constexpr FT_Outline_Funcs flatten{
    .move_to =
        [](const FT_Vector* to, void* user) {
          flattener(user).pen = flattener(user).point(to);
          return 0;
        },
    .line_to =
        [](const FT_Vector* to, void* user) {
          flattener(user).line_to(flattener(user).point(to));
          return 0;
        },
    .conic_to =
        [](const FT_Vector* control, const FT_Vector* to, void* user) {
          Flattener& self = flattener(user);
          const Vec2 pull = self.point(control) * 2.0;
          self.curve_to((self.pen + pull) / 3.0, (self.point(to) + pull) / 3.0, self.point(to));
          return 0;
        },
    .cubic_to =
        [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
          Flattener& self = flattener(user);
          self.curve_to(self.point(first), self.point(second), self.point(to));
          return 0;
        },
    .shift = 0,
    .delta = 0,
};

}  // namespace

GlyphSource::GlyphSource() : library_(start_freetype(), FT_Done_FreeType) {
  check(FT_New_Memory_Face(library_.get(), built_in_font().data(), static_cast<FT_Long>(built_in_font().size()), 0,
                           &face_));
}

GlyphBitmap GlyphSource::render(std::uint32_t glyph, double pixels, double shift, bool hinted) {
  if (to_fixed(pixels) != size_) {
    size_ = to_fixed(pixels);
    // A request by scale is exact, where one by size would be rounded to whole pixels for this font.
    const FT_Long scale = FT_DivFix(size_, face_->units_per_EM);
    FT_Size_RequestRec request{FT_SIZE_REQUEST_TYPE_SCALES, scale, scale, 0, 0};
    check(FT_Request_Size(face_, &request));
  }
  check(FT_Load_Glyph(face_, glyph, FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING)));
  FT_GlyphSlotRec& slot = *face_->glyph;
  FT_Outline_Translate(&slot.outline, to_fixed(shift), 0);
  check(FT_Render_Glyph(&slot, FT_RENDER_MODE_NORMAL));
  return {{slot.bitmap_left, -slot.bitmap_top},
          {slot.bitmap.width, slot.bitmap.rows},
          slot.bitmap.buffer,
          slot.bitmap.pitch};
}

void GlyphSource::outline(std::uint32_t glyph, double pixels, std::vector<Edge>& out) {
  out.clear();
  check(FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE));
  Flattener into{out, static_cast<double>(face_->units_per_EM), pixels};
  check(FT_Outline_Decompose(&face_->glyph->outline, &flatten, &into));
}

}  // namespace phame

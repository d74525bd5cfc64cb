#include "text/outline_face.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>

namespace phame {
namespace {

/// FreeType counts in 64ths of a pixel.
constexpr double fixed_one = 64;
long to_fixed(double pixels) { return std::lround(pixels * fixed_one); }

/// Turns an outline's curves into edges.
struct Flattener {
  /// In pixels.
  static constexpr double tolerance = 0.05;
  static constexpr double most_pieces = 256;

  std::vector<Edge>& edges;
  /// Of the outline's units to one of the edges'.
  double units;
  /// To a unit of the edges.
  double pixels;
  Vec2 pen{0, 0};

  [[nodiscard]] Vec2 point(const FT_Vector* at) const { return Vec2(at->x, -at->y) / units; }

  void line_to(Vec2 to) {
    edges.push_back({pen, to});
    pen = to;
  }

  void curve_to(Vec2 b, Vec2 c, Vec2 d) {
    const Vec2 a = pen;
    const auto bend = [](Vec2 p, Vec2 q, Vec2 r) { return std::hypot(p.x - 2 * q.x + r.x, p.y - 2 * q.y + r.y); };
    // A chord strays from the curve by at most an eighth of the second derivative times the square of its step.
    const double stray = 0.75 * std::max(bend(a, b, c), bend(b, c, d)) * pixels;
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

bool OutlineFace::load(std::uint32_t glyph, double pixels, double shift, bool hinted) {
  if (to_fixed(pixels) != size_) {
    // A request by scale is exact, where one by size would be rounded to whole pixels for many fonts.
    const FT_Long scale = FT_DivFix(to_fixed(pixels), face_->units_per_EM);
    FT_Size_RequestRec request{FT_SIZE_REQUEST_TYPE_SCALES, scale, scale, 0, 0};
    size_ = FT_Request_Size(face_.get(), &request) == 0 ? to_fixed(pixels) : 0;
  }
  const FT_Int32 flags = FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
  if (size_ <= 0 || FT_Load_Glyph(face_.get(), glyph, flags) != 0) return false;
  FT_Outline_Translate(&face_->glyph->outline, to_fixed(shift), 0);
  return face_->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

PixelBox OutlineFace::box() const {
  if (face_->glyph->outline.n_points == 0) return {};
  FT_BBox box;
  FT_Outline_Get_CBox(&face_->glyph->outline, &box);
  const glm::ivec2 corner(std::floor(box.xMin / fixed_one), std::floor(-box.yMax / fixed_one));
  return {corner, glm::ivec2(std::ceil(box.xMax / fixed_one), std::ceil(-box.yMin / fixed_one)) - corner};
}

void OutlineFace::edges(std::vector<Edge>& out) const {
  out.clear();
  Flattener into{out, fixed_one, 1};
  FT_Outline_Decompose(&face_->glyph->outline, &flatten, &into);
}

GlyphBitmap OutlineFace::render() {
  FT_GlyphSlotRec& slot = *face_->glyph;
  if (FT_Render_Glyph(&slot, FT_RENDER_MODE_NORMAL) != 0) return {};
  return {{slot.bitmap_left, -slot.bitmap_top},
          {slot.bitmap.width, slot.bitmap.rows},
          slot.bitmap.buffer,
          slot.bitmap.pitch};
}

void OutlineFace::edges_in_ems(std::uint32_t glyph, double pixels, std::vector<Edge>& out) {
  out.clear();
  if (FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_SCALE) != 0) return;
  Flattener into{out, static_cast<double>(face_->units_per_EM), pixels};
  FT_Outline_Decompose(&face_->glyph->outline, &flatten, &into);
}

}  // namespace phame

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "assets/font.hpp"

struct FT_LibraryRec_;  // NOLINT(readability-identifier-naming): FreeType's name
struct FT_FaceRec_;     // NOLINT(readability-identifier-naming): FreeType's name

namespace phame {

/// A font file opened in FreeType. The bytes must outlast it.
class FreetypeFace {
 public:
  /// Throws `FontError`.
  explicit FreetypeFace(std::string_view bytes);

  [[nodiscard]] FT_FaceRec_* get() const { return face_; }
  FT_FaceRec_* operator->() const { return face_; }

 private:
  /// It owns the face.
  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  FT_FaceRec_* face_ = nullptr;
};

/// Whether the bytes start as a TTF, OTF or TTC file does.
bool is_outline_font(std::string_view bytes);

/// Throws `FontError` unless text can be laid out and drawn with it.
OutlineFont read_outline_font(std::string bytes);

}  // namespace phame

#pragma once

#include <string>
#include <vector>

namespace phame {

class Progress;

/// The command line of `phame make-font`; docs/make-font.md explains each part.
struct FontRecipe {
  std::string font;
  int size = 0;
  std::string name;

  std::vector<std::string> chars;
  std::vector<std::string> chars_from;
  std::vector<std::string> ranges;

  int outline = 0;
  std::string outline_color = "black";
  bool distance_field = false;
  /// 0 is an eighth of the size, and at least 2.
  int spread = 0;
  bool hinted = false;
  int page_size = 2048;
};

struct MadeFont {
  /// Whole lines for the user: what was written, and which of the characters asked for by name the font lacks.
  std::string summary;
  std::string warning;
};

/// Writes NAME.fnt and NAME_0.png and so on: all of them, or none. Throws `std::runtime_error` with the cause.
MadeFont make_font(const FontRecipe& recipe, Progress& progress);

}  // namespace phame

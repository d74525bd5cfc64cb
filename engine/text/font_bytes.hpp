#pragma once

#include <string_view>

#include "assets/font.hpp"
#include "text/built_in_font.hpp"

namespace phame {

/// The file of an outline font, or for null that of the built-in font.
inline std::string_view font_bytes(const Font* font) {
  if (font != nullptr) return std::get<OutlineFont>(*font).bytes;
  return {reinterpret_cast<const char*>(built_in_font().data()), built_in_font().size()};
}

}  // namespace phame

#include "assets/outline_font.hpp"

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <new>

#include "assets/font_error.hpp"

namespace phame {
namespace {

using namespace std::string_view_literals;

FT_Library start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  return library;
}

/// FreeType and HarfBuzz pass over tables that the file does not reach, and would give a font with parts missing.
void check_tables_are_whole(std::string_view bytes) {
  const auto require = [&](std::uint64_t end) {
    if (end > bytes.size()) throw FontError("the font file is cut short");
  };
  const auto number = [&](std::uint64_t at, std::size_t length) {
    require(at + length);
    std::uint64_t value = 0;
    for (const unsigned char byte : bytes.substr(at, length)) value = value << 8U | byte;
    return value;
  };
  const std::uint64_t directory = bytes.starts_with("ttcf") ? number(12, 4) : 0;
  const std::uint64_t tables = number(directory + 4, 2);
  for (std::uint64_t table = 0; table < tables; ++table) {
    const std::uint64_t record = directory + 12 + table * 16;
    require(number(record + 8, 4) + number(record + 12, 4));
  }
}

}  // namespace

FreetypeFace::FreetypeFace(std::string_view bytes) : library_(start_freetype(), FT_Done_FreeType) {
  const FT_Error error = FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(bytes.data()),
                                            static_cast<FT_Long>(bytes.size()), 0, &face_);
  if (error != 0) throw FontError(fmt::format("the font file is damaged (FreeType error {:#04x})", error));
}

bool is_outline_font(std::string_view bytes) {
  return std::ranges::any_of(std::initializer_list{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv},
                             [&](std::string_view mark) { return bytes.starts_with(mark); });
}

OutlineFont read_outline_font(std::string bytes) {
  check_tables_are_whole(bytes);
  {
    const FreetypeFace face(bytes);
    if (!FT_IS_SCALABLE(face.get()))
      throw FontError("the font has no outlines: it holds only pictures, as colour emoji fonts do");
    if (face->charmap == nullptr && FT_Select_Charmap(face.get(), FT_ENCODING_MS_SYMBOL) != 0)
      throw FontError("the font does not say which glyphs show which Unicode characters");
  }
  return {std::move(bytes)};
}

}  // namespace phame

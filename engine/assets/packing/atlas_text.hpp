#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "assets/texture_asset.hpp"

namespace phame {

enum class AtlasFormat : std::uint8_t { xml, json };

/// What the text file of one page says.
struct PageText {
  std::string image;
  int width = 0;
  int height = 0;
  std::vector<TextureFrame> frames;
  /// The text files of the pages after it.
  std::vector<std::string> later_pages;
  bool first = true;
};

/// Sparrow XML, or TexturePacker's JSON hash.
std::string write_page_text(const PageText& page, AtlasFormat format);

/// Why the format has no way to write this name, else nothing.
std::string why_unwritable(std::string_view name, AtlasFormat format);

}  // namespace phame

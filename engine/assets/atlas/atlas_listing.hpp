#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "assets/atlas/texture_fault.hpp"
#include "assets/texture_asset.hpp"

namespace phame {

/// What the text files of an atlas say, with the lines that say it. Its images have not been opened.
struct AtlasListing {
  struct Page {
    /// The text file that lists it.
    std::filesystem::path file;
    int line = 0;
    /// As written, until `list_atlas` has found it.
    std::filesystem::path image;
  };
  struct Frame {
    TextureFrame frame;
    int line = 0;
  };
  /// An animation that names its frames, which may be in a file that is yet to be read.
  struct NamedSequence {
    std::filesystem::path file;
    int line = 0;
    std::string name;
    std::vector<std::string> frames;
  };

  std::vector<std::filesystem::path> files;
  std::vector<Page> pages;
  std::vector<Frame> frames;
  std::vector<FrameTag> tags;
  std::vector<NamedSequence> sequences;
};

// Each adds one file's UTF-8 `text` to `listing`, and returns the further files that it names, as written.
std::vector<std::string> list_sparrow(const std::filesystem::path& file, const std::string& text,
                                      AtlasListing& listing);
std::vector<std::string> list_json_atlas(const std::filesystem::path& file, const std::string& text,
                                         AtlasListing& listing);

/// Rounded, since Flash-era exporters write fractions. Nothing if it is so large that sums could overflow.
inline std::optional<int> atlas_number(double value) {
  constexpr double largest = 1e8;
  if (!(value >= -largest && value <= largest)) return std::nullopt;
  return static_cast<int>(value < 0 ? value - 0.5 : value + 0.5);
}

}  // namespace phame

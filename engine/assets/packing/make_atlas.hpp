#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/progress.hpp"

// The work of `phame make-atlas`, which docs/make-atlas.md describes.
namespace phame {

struct AtlasOptions {
  /// PNG and JPEG files, and folders of them.
  std::vector<std::filesystem::path> inputs;
  /// With or without `.xml`, `.json` or `.png`.
  std::filesystem::path output;
  /// `xml` or `json`. If empty, it follows `output`'s extension, or is `xml`.
  std::string format = {};
  bool trim = true;
  int padding = 1;
  int extrude = 0;
  bool rotate = false;
  int max_size = 4096;
  bool power_of_two = false;
};

struct MadeAtlas {
  struct Page {
    std::filesystem::path image;
    int width = 0;
    int height = 0;
    /// Those of its frames, without padding and extrusion.
    std::int64_t used_pixels = 0;
  };

  /// The file to load.
  std::filesystem::path path;
  std::vector<Page> pages;
  std::size_t frames = 0;
  std::size_t distinct_frames = 0;
  /// In the folders, and not named as a PNG or a JPEG is.
  std::vector<std::filesystem::path> skipped;
  /// Empty on success. Otherwise a whole message, and no file has changed.
  std::string problem;
};

MadeAtlas make_atlas(const AtlasOptions& options, Progress& progress);

/// Lines that say what was written and how full it is.
std::string describe_atlas(const MadeAtlas& atlas);

}  // namespace phame

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "assets/atlas/atlas_listing.hpp"

// These throw TextureFault.
namespace phame {

std::string read_texture_file(const std::filesystem::path& path);

/// Whether the bytes start as XML or JSON does.
bool is_atlas_text(std::string_view bytes);

/// Reads the atlas whose first file holds `bytes`, follows it to its other files and finds each page's image. There is
/// at least one frame, and `sequences` have been added to `tags`.
AtlasListing list_atlas(const std::filesystem::path& path, std::string bytes);

}  // namespace phame

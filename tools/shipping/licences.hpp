#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "base/files.hpp"

namespace phame {

/// What `folder` should hold for Phame and these libraries of the machine. Prints a note if some are not found.
std::vector<OutputFile> licence_files(const std::filesystem::path& folder,
                                      const std::vector<std::filesystem::path>& libraries);

/// The build makes these from the files.
std::span<const unsigned char> built_in_licence();
std::span<const unsigned char> built_in_font_licence();
std::span<const unsigned char> compiled_in_licences();

}  // namespace phame

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

// What the tables of `engine/schema` say, for editors and for readers.

namespace phame {

inline constexpr std::string_view scene_schema_file = "scene.schema.json";
inline constexpr std::string_view replay_schema_file = "replay.schema.json";

std::string scene_schema();
std::string replay_schema();
/// Both, as files of that folder.
std::vector<OutputFile> schema_files(const std::filesystem::path& folder);

/// The manual's page, in Markdown.
std::string reference_page();

}  // namespace phame

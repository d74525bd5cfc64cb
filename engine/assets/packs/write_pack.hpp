#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace phame {

/// Writes a zip for `GamePack`, whose bytes depend on nothing but the files' names and contents. `files` gives the
/// source of each name. Returns the cause of a failure, else nothing.
[[nodiscard]] std::string write_pack(const std::filesystem::path& path,
                                     const std::map<std::string, std::filesystem::path>& files,
                                     const std::string& first_scene);

}  // namespace phame

#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace phame {

struct FileContents {
  std::string bytes;
  /// Empty on success, else the cause in words that complete "cannot read 'name': …".
  std::string problem;
};

FileContents read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file whole or not at all. Returns the cause of a failure, else nothing.
[[nodiscard]] std::string write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace phame

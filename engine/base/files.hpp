#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace phame {

struct FileContents {
  std::string bytes;
  /// Empty on success, else the cause in words that complete "cannot read 'name': …".
  std::string problem;
  bool too_large = false;
};

FileContents read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file whole or not at all. Returns the cause of a failure, else nothing.
[[nodiscard]] std::string write_file(const std::filesystem::path& path, std::string_view bytes);

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Replaces all of the files or none: every one is written in full before the first takes its place. They do so in
/// order, so put the one that names the others last. Returns "cannot write 'name': cause" on failure, else nothing.
[[nodiscard]] std::string write_files(std::span<const OutputFile> files);

}  // namespace phame

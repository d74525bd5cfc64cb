#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phame {

struct FileContents {
  std::string bytes;
  /// Empty on success, else the cause in words that complete "cannot read 'name': …".
  std::string problem;
  bool too_large = false;
};

// While a `GamePack::Confinement` lasts, these see only what its pack holds.

FileContents read_file(const std::filesystem::path& path, std::size_t max_bytes);
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
/// The names of its files and folders, in order.
std::vector<std::string> list_folder(const std::filesystem::path& path);
/// The same for every way of spelling one file's path.
std::filesystem::path file_identity(const std::filesystem::path& path);
/// For a missing file whose path is right but for its case or backslashes, a clause that says so, from its `;` on.
std::string near_miss(const std::filesystem::path& missing);

/// Authors on Windows write backslashes, and their games should play everywhere.
std::string with_slashes(std::string written);

/// Replaces the file whole or not at all. Returns the cause of a failure, else nothing.
[[nodiscard]] std::string write_file(const std::filesystem::path& path, std::string_view bytes);
/// The same for a file that `fill` writes, at the path that it is given. That returns a cause too.
[[nodiscard]] std::string replace_file(const std::filesystem::path& path,
                                       const std::function<std::string(const std::filesystem::path&)>& fill);

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Replaces all of the files or none: every one is written in full before the first takes its place. They do so in
/// order, so put the one that names the others last. Returns "cannot write 'name': cause" on failure, else nothing.
[[nodiscard]] std::string write_files(std::span<const OutputFile> files);

}  // namespace phame

#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace phame {

/// A byte in a source file. File 0 is nowhere.
struct SourceLocation {
  std::uint32_t file = 0;
  std::uint32_t offset = 0;

  auto operator<=>(const SourceLocation&) const = default;
};

/// A location as people count it: from 1, columns in characters.
struct LineAndColumn {
  int line = 0;
  int column = 0;
};

/// The text of every file that has been read, so that an error can show its line.
class Sources {
 public:
  /// `text` is UTF-8 with `\n` line ends. A command-line value is added under a name such as `--set`.
  std::uint32_t add(std::filesystem::path path, std::string text);
  /// Says that the file is a value which was taken out of another at `place`, where its errors are then shown.
  void set_taken_from(std::uint32_t file, SourceLocation place) { files_.at(file - 1).taken_from = place; }
  /// Where the author wrote it: `at` itself, unless its file was taken from another.
  [[nodiscard]] SourceLocation as_written(SourceLocation at) const;

  [[nodiscard]] const std::filesystem::path& path(std::uint32_t file) const;
  [[nodiscard]] std::string_view text(std::uint32_t file) const;
  [[nodiscard]] LineAndColumn line_and_column(SourceLocation at) const;
  [[nodiscard]] std::string_view line_text(SourceLocation at) const;
  /// `file:line:column`, or nothing for nowhere.
  [[nodiscard]] std::string describe(SourceLocation at) const;

 private:
  struct File {
    std::filesystem::path path;
    std::string text;
    std::vector<std::uint32_t> line_starts;
    /// How many come before each block of bytes.
    std::vector<std::uint32_t> characters;
    SourceLocation taken_from = {};
  };

  [[nodiscard]] const File& file_at(std::uint32_t file) const;
  [[nodiscard]] std::size_t line_index(SourceLocation at) const;

  std::deque<File> files_;
};

}  // namespace phame

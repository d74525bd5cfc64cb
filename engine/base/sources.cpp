#include "base/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"

namespace phame {

std::uint32_t Sources::add(std::filesystem::path path, std::string text) {
  std::vector<std::uint32_t> line_starts{0};
  for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
    line_starts.push_back(static_cast<std::uint32_t>(end + 1));
  }
  files_.push_back({std::move(path), std::move(text), std::move(line_starts)});
  return static_cast<std::uint32_t>(files_.size());
}

const Sources::File& Sources::file_at(std::uint32_t file) const {
  static const File nowhere{{}, {}, {0}};
  return file == 0 ? nowhere : files_.at(file - 1);
}

const std::filesystem::path& Sources::path(std::uint32_t file) const { return file_at(file).path; }

std::string_view Sources::text(std::uint32_t file) const { return file_at(file).text; }

std::size_t Sources::line_index(SourceLocation at) const {
  const std::vector<std::uint32_t>& starts = file_at(at.file).line_starts;
  return static_cast<std::size_t>(std::ranges::upper_bound(starts, at.offset) - starts.begin()) - 1;
}

LineAndColumn Sources::line_and_column(SourceLocation at) const {
  if (at.file == 0) return {};
  const std::size_t line = line_index(at);
  const std::uint32_t start = file_at(at.file).line_starts[line];
  const std::size_t column = character_count(text(at.file).substr(start, at.offset - start));
  return {static_cast<int>(line) + 1, static_cast<int>(column) + 1};
}

std::string_view Sources::line_text(SourceLocation at) const {
  const std::string_view rest = text(at.file).substr(file_at(at.file).line_starts[line_index(at)]);
  return rest.substr(0, rest.find('\n'));
}

std::string Sources::describe(SourceLocation at) const {
  if (at.file == 0) return {};
  const LineAndColumn place = line_and_column(at);
  return fmt::format("{}:{}:{}", path(at.file).string(), place.line, place.column);
}

}  // namespace phame

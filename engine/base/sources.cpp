#include "base/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"

namespace phame {
namespace {

/// A line may be as long as its file, and have a thousand errors.
constexpr std::size_t counted_block = 4096;

std::uint32_t character_starts(std::string_view text) {
  return static_cast<std::uint32_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

std::uint32_t Sources::add(std::filesystem::path path, std::string text) {
  std::vector<std::uint32_t> line_starts{0};
  for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
    line_starts.push_back(static_cast<std::uint32_t>(end + 1));
  }
  std::vector<std::uint32_t> characters{0};
  for (std::size_t at = 0; at + counted_block <= text.size(); at += counted_block)
    characters.push_back(characters.back() + character_starts(std::string_view(text).substr(at, counted_block)));
  files_.push_back({std::move(path), std::move(text), std::move(line_starts), std::move(characters)});
  return static_cast<std::uint32_t>(files_.size());
}

const Sources::File& Sources::file_at(std::uint32_t file) const {
  static const File nowhere{{}, {}, {0}, {0}};
  return file == 0 ? nowhere : files_.at(file - 1);
}

const std::filesystem::path& Sources::path(std::uint32_t file) const { return file_at(file).path; }

std::string_view Sources::text(std::uint32_t file) const { return file_at(file).text; }

SourceLocation Sources::as_written(SourceLocation at) const {
  const SourceLocation from = file_at(at.file).taken_from;
  if (from.file == 0) return at;
  // Past an escape or a fold, the two no longer keep step.
  const bool in_step = text(from.file).substr(from.offset).starts_with(text(at.file).substr(0, at.offset));
  return {from.file, from.offset + (in_step ? at.offset : 0)};
}

std::size_t Sources::line_index(SourceLocation at) const {
  const std::vector<std::uint32_t>& starts = file_at(at.file).line_starts;
  return static_cast<std::size_t>(std::ranges::upper_bound(starts, at.offset) - starts.begin()) - 1;
}

LineAndColumn Sources::line_and_column(SourceLocation at) const {
  if (at.file == 0) return {};
  at = as_written(at);
  const std::size_t line = line_index(at);
  const std::uint32_t start = file_at(at.file).line_starts[line];
  const auto characters_before = [&file = file_at(at.file)](std::size_t offset) {
    const std::size_t block = offset / counted_block;
    return file.characters[block] +
           character_starts(std::string_view(file.text).substr(block * counted_block, offset % counted_block));
  };
  const std::string_view before = text(at.file).substr(start, at.offset - start);
  const std::size_t column = before.size() <= counted_block
                                 ? character_count(before)
                                 : characters_before(start + before.size()) - characters_before(start);
  return {static_cast<int>(line) + 1, static_cast<int>(column) + 1};
}

std::string_view Sources::line_text(SourceLocation at) const {
  at = as_written(at);
  const std::string_view rest = text(at.file).substr(file_at(at.file).line_starts[line_index(at)]);
  return rest.substr(0, rest.find('\n'));
}

std::string Sources::describe(SourceLocation at) const {
  if (at.file == 0) return {};
  const LineAndColumn place = line_and_column(at);
  return fmt::format("{}:{}:{}", path(as_written(at).file).string(), place.line, place.column);
}

}  // namespace phame

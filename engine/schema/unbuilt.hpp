#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace phame {

enum class WordKind : std::uint8_t { file_key, node_type, property, verb, name, event };

/// Whether format 1 has this word and this release does not, so that the checker says so instead of "unknown".
inline bool is_unbuilt(WordKind kind, std::string_view word) {
  constexpr auto words = std::to_array<std::string_view>({
      " ",
      " ",
      " body ",
      " ",
      " ",
      " contact ",
  });
  const std::string_view list = words[static_cast<std::size_t>(kind)];
  for (std::size_t at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

}  // namespace phame

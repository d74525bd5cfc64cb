#pragma once

#include <string>
#include <string_view>

namespace phame {

/// A path as it is typed into a shell, where it must not look like an option.
inline std::string shell_word(std::string_view path) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (path.starts_with('-')) return shell_word("./" + std::string(path));
  if (path.find_first_not_of(plain) == std::string_view::npos) return std::string(path);
  std::string word = "'";
  for (const char byte : path) word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return word + "'";
}

}  // namespace phame

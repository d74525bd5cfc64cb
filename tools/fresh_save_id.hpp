#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <random>
#include <string>

#include "base/utf8.hpp"

namespace phame {

/// The chance part keeps two games of one name out of each other's saves.
inline std::string fresh_save_id(const std::string& name) {
  constexpr std::size_t longest = 40;
  std::string id;
  for (const char byte : to_lower(name)) {
    const bool plain = (byte >= 'a' && byte <= 'z') || is_digit(byte);
    if (plain || (!id.empty() && id.back() != '-')) id += plain ? byte : '-';
  }
  id = id.empty() ? "game" : id.substr(0, longest);
  return fmt::format("{}{}{:08x}", id, id.ends_with('-') ? "" : "-", std::random_device()());
}

}  // namespace phame

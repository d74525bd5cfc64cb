#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace phame {

/// What word processors, web pages and input methods put where a format wants a plain space, a quote or nothing.
struct LookAlike {
  enum class Kind : std::uint8_t { space, quote, invisible };

  Kind kind;
  char32_t character;
  std::size_t offset;

  /// As in "a no-break space".
  [[nodiscard]] std::string name() const;
  /// As in "this holds a no-break space; type an ordinary one in its place".
  [[nodiscard]] std::string complaint() const;
};

/// The one that starts at `offset`.
std::optional<LookAlike> look_alike_at(std::string_view text, std::size_t offset = 0);
std::optional<LookAlike> find_look_alike(std::string_view text, std::size_t from = 0);

/// The fix for a text that starts as a word processor starts a list's item, else empty.
std::string fix_for_bullet(std::string_view text);

}  // namespace phame

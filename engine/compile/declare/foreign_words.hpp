#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Words that authors bring from other languages and engines, and what to write here instead.

namespace phame {

enum class Usage : std::uint8_t { name, call, event, node_type };

/// The fix for a word that is unknown in this usage, else `otherwise`.
std::string foreign_word_fix(Usage usage, std::string_view word, std::string otherwise);

}  // namespace phame

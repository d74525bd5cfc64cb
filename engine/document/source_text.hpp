#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostics.hpp"

namespace phame {

/// A file as editors save it (UTF-8, or UTF-16 with a byte order mark; any line ends) as UTF-8 with `\n` line ends.
std::string to_source_text(std::string bytes);

/// The first byte that has no place in a text file.
std::optional<Diagnostic> find_encoding_error(std::string_view text, std::uint32_t file);

}  // namespace phame

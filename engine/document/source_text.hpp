#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostics.hpp"
#include "base/text_file.hpp"

namespace phame {

/// The first byte that has no place in a text file.
std::optional<Diagnostic> find_encoding_error(std::string_view text, std::uint32_t file);

}  // namespace phame

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace phame {

/// The name of a zip's entry in UTF-8, from the bytes of its name and of its extra fields.
std::string entry_name_in_utf8(std::string_view name, std::string_view extra);
/// Nothing for one that could lead out of a folder into which the zip were unpacked.
std::optional<std::string> tidy_entry_name(const std::string& written);

}  // namespace phame

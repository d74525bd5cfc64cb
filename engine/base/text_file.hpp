#pragma once

#include <string>
#include <string_view>

namespace phame {

/// A file as editors save it (UTF-8, or UTF-16 with a byte order mark; any line ends) as UTF-8 with `\n` line ends.
std::string to_source_text(std::string bytes);

/// For a result of `to_source_text` that begins with wide characters, the cause and the fix. Else nothing.
std::string_view why_not_text(std::string_view text);

}  // namespace phame

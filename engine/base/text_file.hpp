#pragma once

#include <string>

namespace phame {

/// A file as editors save it (UTF-8, or UTF-16 with a byte order mark; any line ends) as UTF-8 with `\n` line ends.
std::string to_source_text(std::string bytes);

}  // namespace phame

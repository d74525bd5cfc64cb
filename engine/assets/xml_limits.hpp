#pragma once

#include <string>
#include <string_view>

namespace phame {

/// Why the text must not be given to tinyxml2, which has no limits but on depth. Empty if it may be.
std::string why_too_much_xml(std::string_view text);

}  // namespace phame

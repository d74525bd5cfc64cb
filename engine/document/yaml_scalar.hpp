#pragma once

#include <string>
#include <string_view>

namespace phame {

/// Text as a scalar on one line that reads back the same, as a key or a value, inside brackets or not.
std::string yaml_scalar(std::string_view text);

}  // namespace phame

#pragma once

#include <string>
#include <string_view>

namespace phame {

/// JSON is YAML, once the few characters that YAML forbids, or takes for line breaks, are escaped.
std::string json_as_yaml(std::string_view json);

/// Text as a scalar on one line that reads back the same, as a key or a value, inside brackets or not.
std::string yaml_scalar(std::string_view text);

}  // namespace phame

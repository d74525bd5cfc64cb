#pragma once

#include <tinyxml2.h>

#include <optional>
#include <string>
#include <string_view>

namespace phame {

struct XmlProblem {
  std::string cause;
  /// 0 for none.
  int line = 0;
};

/// Fills `document`, which may then have no element. `text` is UTF-8 with `\n` line ends.
std::optional<XmlProblem> parse_xml(std::string_view text, tinyxml2::XMLDocument& document);

}  // namespace phame

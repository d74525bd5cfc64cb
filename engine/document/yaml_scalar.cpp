#include "document/yaml_scalar.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace phame {

std::string yaml_scalar(std::string_view text) {
  // Narrower than YAML's own rule, so that nothing bare looks like one of the traps that are reported.
  const auto is_harmless = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view(" _.-/()").find(c) != std::string_view::npos;
  };
  const bool bare =
      std::ranges::all_of(text, is_harmless) && std::ranges::count(text, '(') == std::ranges::count(text, ')');
  YAML::Emitter emitter;
  if (!bare) emitter << YAML::DoubleQuoted;
  emitter << std::string(text);
  return emitter.c_str();
}

}  // namespace phame

#include "compile/program/names_to_values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/color.hpp"
#include "base/diagnostics.hpp"
#include "schema/buttons.hpp"

namespace phame {
namespace {

NamedValue unknown(std::string_view what, std::string_view word, std::string fix) {
  return {{}, fmt::format("there is no {} '{}'", what, word), std::move(fix)};
}

std::string color_fix(std::string_view word) {
  if (const auto level = parse_decimal(word); level && *level >= 0 && *level <= 1 && !word.starts_with("00")) {
    return fmt::format("one number is no colour; for that grey, write [{0}, {0}, {0}] or '{1}'", word,
                       color_text({*level, *level, *level, 1}));
  }
  const std::string hashed = fmt::format("#{}", word.substr(word.starts_with("0x") ? 2 : 0));
  if (parse_color(hashed)) return fmt::format("did you mean '{}'?", hashed);
  const std::string nearest = did_you_mean(word, color_names());
  return nearest.empty() ? "write a CSS name, '#f80', '#ff8800' or '${an expression}'" : nearest;
}

NamedValue color_named(std::string_view word) {
  if (const auto color = parse_color(word)) return {{{color->r}, {color->g}, {color->b}, {color->a}}};
  return unknown("colour", word, color_fix(word));
}

NamedValue input_named(std::string_view word, const Scene& scene, const Program& program) {
  for (const auto& action : scene.actions) {
    if (program.actions[action.first] == word) return {{Slot::whole(button_count + action.first)}};
  }
  if (const auto button = find_button(word)) return {{Slot::whole(*button)}};
  std::vector<std::string> names;
  names.reserve(scene.actions.size() + button_count);
  for (const auto& action : scene.actions) names.push_back(program.actions[action.first]);
  for (std::uint32_t button = 0; button < button_count; ++button) names.emplace_back(button_name(button));
  return unknown("action, key or button", word, did_you_mean(word, names));
}

NamedValue prefab_named(std::string_view word, Type type, const Scene& scene, const Program& program) {
  const auto found = scene.prefabs.find(word);
  if (found == scene.prefabs.end()) return unknown("prefab", word, did_you_mean(word, keys_of(scene.prefabs)));
  if (program.derives(found->second, program.types[type].class_id)) return {{Slot::whole(found->second)}};
  return {{}, fmt::format("{} is not a {}", word, program.types.name(type))};
}

NamedValue listed_asset(std::string_view word, Type type, const Scene& scene, const Program& program) {
  if (const auto found = scene.assets.find(word); found != scene.assets.end()) {
    if (found->second.type == type) return {{Slot::whole(found->second.number)}};
    const Types& types = program.types;
    return {{}, fmt::format("'{}' is a {}, not a {}", word, types.name(found->second.type), types.name(type))};
  }
  std::vector<std::string> names;
  for (const auto& [name, asset] : scene.assets) {
    if (asset.type == type) names.push_back(name);
  }
  const std::string nearest = did_you_mean(word, names);
  return unknown("asset", word, nearest.empty() ? "name it under assets" : nearest);
}

}  // namespace

bool is_written_as_word(Type type, const Program& program) {
  return type == Type::color || type == Type::input || is_asset(type) || !enum_names(type).empty() ||
         program.types.is(type, TypeInfo::Kind::prefab);
}

NamedValue value_named(std::string_view word, Type type, const Scene& scene, const Program& program) {
  if (type == Type::color) return color_named(word);
  if (type == Type::input) return input_named(word, scene, program);
  if (program.types.is(type, TypeInfo::Kind::prefab)) return prefab_named(word, type, scene, program);
  if (is_asset(type)) return listed_asset(word, type, scene, program);
  const auto names = enum_names(type);
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return {{Slot::whole(found - names.begin())}};
  return unknown(program.types.name(type), word, suggest_one_of(word, {names.begin(), names.end()}));
}

std::string_view input_name(const Program& program, std::uint32_t input) {
  return input < button_count ? button_name(input) : program.actions[input - button_count];
}

std::string one_of(const std::vector<std::string>& words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

std::string suggest_one_of(std::string_view word, const std::vector<std::string>& words) {
  const std::string nearest = did_you_mean(word, words);
  return !nearest.empty() || words.empty() ? nearest : "use " + one_of(words);
}

}  // namespace phame

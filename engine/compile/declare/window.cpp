#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compile/declare/declarations.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

void check_range(Unit& unit, const DocNode& node, double value, const Limit& limit) {
  if (value > static_cast<double>(limit.most)) unit.fail_limit(limit, node.at);
  if (value >= 1 && value == std::floor(value)) return;
  unit.fail(ErrorKind::bad_value, node.at,
            fmt::format("expected a whole number from 1 to {} {}", limit.most, limit.what));
}

ScaleMode read_scale(Unit& unit, const DocNode& node) {
  const std::string& word = scalar_of(unit, node, "a scale mode").text;
  const auto* found = std::ranges::find(scale_mode_names, word);
  if (found != scale_mode_names.end()) return static_cast<ScaleMode>(found - scale_mode_names.begin());
  unit.fail(ErrorKind::bad_value, node.at, fmt::format("there is no scale mode '{}'", word),
            suggest_one_of(word, {scale_mode_names.begin(), scale_mode_names.end()}));
}

void read_setting(Unit& unit, SceneSymbols& scene, const std::string& key, const DocNode& node) {
  WindowSettings& window = scene.scene->window;
  const auto value = [&](Type type) { return read_constant(unit, scene, node, type); };
  const auto color = [&] {
    const std::vector<Slot> slots = value(Type::color);
    return Color{slots[0].number, slots[1].number, slots[2].number, slots[3].number};
  };
  if (key == "title") window.title = unit.program.texts[value(Type::text)[0].index()];
  if (key == "background") window.background = color();
  if (key == "bar_color") window.bar_color = color();
  if (key == "scale") window.scale = read_scale(unit, node);
  if (key == "pixel_art") window.pixel_art = value(Type::boolean)[0].flag();
  if (key == "fullscreen") window.fullscreen = value(Type::boolean)[0].flag();
  if (key == "vsync") window.vsync = value(Type::boolean)[0].flag();
  if (key == "size") {
    const std::vector<Slot> size = value(Type::vec2);
    for (const Slot side : size) check_range(unit, node, side.number, limits::window_size);
    window.size = {size[0].number, size[1].number};
  }
  if (key == "tick_rate") {
    window.tick_rate = value(Type::number)[0].number;
    check_range(unit, node, window.tick_rate, limits::tick_rate);
  }
}

}  // namespace

void read_window(Unit& unit, SceneSymbols& scene, Roots roots) {
  std::map<std::string, SourceLocation> given;
  for (const DocNode* root : roots) {
    const DocNode* window = root->find("window");
    for (const DocNode::Entry& entry : entries_of(unit, window, "the window's settings")) {
      const auto [first, added] = given.emplace(entry.key->text, entry.key->at);
      if (!added) unit.report_twice(entry.key->text, entry.key->at, first->second);
      attempt([&] { read_setting(unit, scene, entry.key->text, *entry.value); });
    }
    if (window == nullptr) continue;
    check_keys(unit, *window, key_names(window_keys), "window");
  }
}

}  // namespace phame

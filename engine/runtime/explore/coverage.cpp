#include "runtime/explore/coverage.hpp"

#include <algorithm>

#include "runtime/session.hpp"
#include "schema/buttons.hpp"

namespace phame {

std::vector<CountedStep> steps_of(const Game& game) {
  const Session& session = game.session();
  std::vector<CountedStep> all;
  for (const auto& [at, number] : session.program.steps) {
    const LineAndColumn place = session.sources.line_and_column(at);
    const std::string_view rest = session.sources.text(at.file).substr(at.offset);
    all.push_back({session.sources.path(at.file).string(), place.line, place.column,
                   std::string(rest.substr(0, rest.find('\n'))), session.steps_run.contains(number)});
  }
  return all;
}

std::set<InputId> controls_of(const Game& game) {
  const Program& program = game.session().program;
  std::set<InputId> all;
  // Any text, since a `key_down` handler compares `event.key` with one.
  for (const std::string& text : program.texts) {
    if (const auto button = find_button(text)) all.insert(*button);
  }
  for (const Scene& scene : program.scenes) {
    for (const auto& action : scene.actions) all.insert(action.second.buttons.begin(), action.second.buttons.end());
  }
  // Every built-in type is a class too, but has no place in a file.
  const auto is_written_widget = [](const NodeClass& made) { return is_widget(made.kind) && made.at.file != 0; };
  if (std::ranges::any_of(program.classes, is_written_widget)) {
    for (const char* key : {"left", "right", "up", "down", "tab", "enter", "backspace"}) all.insert(*find_button(key));
  }
  return all;
}

}  // namespace phame

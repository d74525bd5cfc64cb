#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>
#include <tuple>
#include <utility>

#include "base/files.hpp"
#include "commands.hpp"
#include "platform/program.hpp"
#include "platform/shader_check.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

/// What has no place is blamed on the file that was to be checked.
nlohmann::ordered_json place_as_json(SourceLocation at, const Sources& sources, const std::string& checked) {
  if (at.file == 0) return {{"file", checked}, {"line", nullptr}, {"column", nullptr}};
  const LineAndColumn place = sources.line_and_column(at);
  return {{"file", sources.path(sources.as_written(at).file).string()}, {"line", place.line}, {"column", place.column}};
}

nlohmann::ordered_json error_as_json(const Diagnostic& error, const Sources& sources, const std::string& checked) {
  nlohmann::ordered_json json = place_as_json(error.at, sources, checked);
  json["name"] = error_name(error.kind);
  json["message"] = error.message;
  json["fix"] = error.fix.empty() ? nullptr : nlohmann::ordered_json(error.fix);
  json["notes"] = nlohmann::ordered_json::array();
  for (const Diagnostic::Note& note : error.notes)
    json["notes"].emplace_back(place_as_json(note.at, sources, checked))["message"] = note.message;
  return json;
}

}  // namespace

int check_command(const CheckOptions& options) {
  // A scene and its replays share their errors.
  std::set<std::tuple<std::filesystem::path, std::uint32_t, std::string>> told;
  nlohmann::ordered_json all = nlohmann::ordered_json::array();
  for (const std::string& file : options.files) {
    // To take a large game apart costs a tenth of the whole, so the last is left to the system.
    static Game* latest = nullptr;
    delete std::exchange(latest, nullptr);
    latest = new Game(file);
    Game& game = *latest;
    check_shaders(game);
    Session& session = game.session();
    session.check_initial_values();
    for (const Diagnostic& error : session.failure) {
      const SourceLocation at = session.sources.as_written(error.at);
      if (!told.emplace(file_identity(session.sources.path(at.file)), at.offset, error.message).second) continue;
      if (options.format == "json") {
        all.push_back(error_as_json(error, session.sources, file));
      } else {
        print_errors(format_diagnostic(error, session.sources));
      }
    }
  }
  // A path need not be UTF-8.
  if (options.format == "json")
    fmt::print("{}\n", all.dump(2, ' ', true, nlohmann::ordered_json::error_handler_t::replace));
  return told.empty() ? 0 : unusable_status;
}

}  // namespace phame

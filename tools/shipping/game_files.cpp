#include "game_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "../files_below.hpp"
#include "../fresh_save_id.hpp"
#include "base/files.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"
#include "compile/compiler.hpp"
#include "document/documents.hpp"
#include "platform/host_error.hpp"
#include "runtime/save_files.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

/// A file that is a link keeps its own name and place, from which its paths count.
fs::path in_real_folder(const fs::path& file) {
  return file_identity(fs::absolute(file).parent_path()) / file.filename();
}

/// Whether some values of the splices between these texts make `path`.
bool fits_texts(std::string_view path, const std::vector<std::string>& texts) {
  if (!path.starts_with(texts.front())) return false;
  std::size_t at = texts.front().size();
  for (std::size_t i = 1; i + 1 < texts.size(); ++i) {
    at = path.find(texts[i], at);
    if (at == std::string_view::npos) return false;
    at += texts[i].size();
  }
  return path.substr(at).ends_with(texts.back());
}

bool is_yaml_file(const fs::path& file) {
  const std::string extension = to_lower(file.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

/// The files of the folder that could be played: they state a version, and no other includes them.
std::vector<fs::path> scenes_below(const fs::path& folder) {
  const ReadLog::Listening unlogged(nullptr);
  Sources sources;
  Diagnostics ignored;
  Documents documents(sources, ignored);
  std::vector<fs::path> scenes;
  std::set<const DocNode*> included;
  for (const fs::path& file : files_below(folder)) {
    if (!is_yaml_file(file) || is_replay(file)) continue;
    // One that cannot be parsed may be meant as a scene, and then its errors must be told.
    const DocNode& root = documents.load(file);
    if (root.is(DocNode::Kind::broken) || root.find("phame") != nullptr) scenes.push_back(file);
    for (const DocNode* part : documents.load_with_includes(file)) {
      if (part != &root) included.insert(part);
    }
  }
  std::erase_if(scenes, [&](const fs::path& file) { return included.contains(&documents.load(file)); });
  return scenes;
}

class GameFileFinder {
 public:
  explicit GameFileFinder(const fs::path& scene)
      : first_scene_(in_real_folder(scene)), folder_(first_scene_.parent_path()) {}

  GameFiles find(const std::vector<std::string>& extras) {
    const ReadLog::Listening listening(&log_);
    compiler_.compile_game(first_scene_, {});
    for (const std::string& extra : extras) add_extra(extra);
    follow_computed_gotos();
    found_.errors += format_diagnostics(diagnostics_, sources_);
    if (!found_.errors.empty()) return std::move(found_);
    check_save_id();
    name_files();
    return std::move(found_);
  }

 private:
  /// Nothing else tells that two packs are versions of one game.
  void check_save_id() const {
    if (!saves_without_id(program_)) return;
    const fs::path name = first_scene_ == scene_file(folder_) ? folder_.filename() : first_scene_.stem();
    throw HostError(fmt::format(
        "the game saves but has no save_id, so its next version would not find its players' saves; add this line to "
        "'{}':\nsave_id: {}",
        first_scene_.string(), fresh_save_id(name.string())));
  }

  void follow_computed_gotos() {
    if (compiler_.computed_gotos().empty()) return;
    std::vector<fs::path> scenes = scenes_below(folder_);
    scenes.insert(scenes.end(), unnamed_scenes_.begin(), unnamed_scenes_.end());
    std::set<SourceLocation> followed;
    // Each scene may bring more.
    for (std::size_t i = 0; i < compiler_.computed_gotos().size() && diagnostics_.empty(); ++i) {
      const ComputedGoto computed = compiler_.computed_gotos()[i];
      if (followed.insert(computed.at).second) follow(computed, scenes);
    }
  }

  void follow(const ComputedGoto& computed, const std::vector<fs::path>& scenes) {
    std::vector<std::string> texts;
    texts.reserve(computed.texts.size());
    for (const std::string& text : computed.texts) texts.push_back(with_slashes(text));
    if (texts[0].starts_with('/')) {
      diagnostics_.report({ErrorKind::unreadable_file, computed.at, "a packed game reads nothing outside its pack",
                           "write the path from this file's folder"});
      return;
    }
    const fs::path from = sources_.path(computed.at.file).parent_path();
    // A path that begins with a splice may climb anywhere.
    if (!texts[0].empty()) texts[0] = (from / (texts[0] + '*')).lexically_normal().generic_string();
    if (!texts[0].empty()) texts[0].pop_back();

    bool any = false;
    for (const fs::path& scene : scenes) {
      const bool fits =
          fits_texts(scene.generic_string(), texts) ||
          (scene == scene_file(scene.parent_path()) && fits_texts(scene.parent_path().generic_string(), texts));
      if (!fits || !diagnostics_.empty()) continue;
      any = true;
      const std::size_t known = program_.scenes.size();
      compiler_.compile_named_scene(scene.string(), computed.at);
      unnamed_scenes_.insert(scene);
      if (program_.scenes.size() == known) continue;
      const std::string note =
          fmt::format("{}: this goto may lead to '{}'", sources_.describe(computed.at), scene.string());
      if (diagnostics_.empty()) {
        found_.notes.push_back(note + ", so that is packed");
      } else {
        found_.errors = fmt::format("note: {}; if it never does, move or rename that\n", note);
      }
    }
    if (!any) {
      found_.notes.push_back(
          fmt::format("{}: no scene in the game's folder fits this goto; name those that do with --include",
                      sources_.describe(computed.at)));
    }
  }

  void add_extra(const fs::path& extra) {
    if (!is_file(extra) && !is_folder(extra))
      throw HostError(fmt::format("there is no file or folder '{}' to include{}", extra.string(), near_miss(extra)));
    const fs::path path = as_the_game_names(extra);
    for (const fs::path& file : files_below(path)) ReadLog::note(file);
    // A scene needs its assets.
    for (const fs::path& scene : scenes_below(path)) {
      if (diagnostics_.empty()) compiler_.compile_named_scene(scene.string(), {});
      unnamed_scenes_.insert(scene);
    }
  }

  /// Links on the way to the game's folder are followed. Others keep their names, by which the game knows them.
  [[nodiscard]] fs::path as_the_game_names(const fs::path& path) const {
    fs::path reached;
    for (const fs::path& part : fs::absolute(path)) {
      if (part.empty() || part == ".") continue;
      reached /= part;
      if (const fs::path real = file_identity(reached); part == ".." || lies_in(folder_, real)) reached = real;
    }
    return reached;
  }

  void name_files() {
    std::vector<fs::path> read = log_.paths();
    std::erase_if(read, [](const fs::path& path) { return !is_file(path); });
    found_.root = folder_;
    for (const fs::path& path : read) {
      while (!lies_in(path.lexically_normal(), found_.root)) found_.root = found_.root.parent_path();
    }
    const auto name_of = [this](const fs::path& path) {
      return path.lexically_normal().lexically_relative(found_.root).generic_string();
    };
    for (const fs::path& path : read) {
      const auto [named, added] = found_.files.emplace(name_of(path), path);
      if (file_identity(named->second) != file_identity(path)) {
        throw HostError(fmt::format("'{}' and '{}' differ only by way of a link, and a pack holds none",
                                    named->second.string(), path.string()));
      }
      if (added && !lies_in(path.lexically_normal(), folder_))
        found_.notes.push_back(
            fmt::format("'{}' lies outside the game's folder, and is packed too", path.lexically_normal().string()));
    }
    found_.first_scene = name_of(first_scene_);
    for (const fs::path& scene : unnamed_scenes_) found_.unnamed_scenes.push_back(name_of(scene));
  }

  fs::path first_scene_;
  fs::path folder_;
  std::set<fs::path> unnamed_scenes_;
  ReadLog log_;
  Sources sources_;
  Diagnostics diagnostics_;
  Program program_;
  Compiler compiler_{program_, sources_, diagnostics_};
  GameFiles found_;
};

}  // namespace

GameFiles find_game_files(const fs::path& scene, const std::vector<std::string>& extras) {
  return GameFileFinder(scene).find(extras);
}

}  // namespace phame

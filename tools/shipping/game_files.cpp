#include "game_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "../files_below.hpp"
#include "base/files.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"
#include "compile/compiler.hpp"
#include "document/documents.hpp"
#include "platform/host_error.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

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
    follow_computed_gotos();
    for (const std::string& extra : extras) add_extra(extra);
    found_.errors += format_diagnostics(diagnostics_, sources_);
    if (!found_.errors.empty()) return std::move(found_);
    if (program_.scenes.front().save_id.empty())
      found_.notes.emplace_back(
          "the game has no save_id, so if it saves, its next version will not find what this one saved");
    name_files();
    return std::move(found_);
  }

 private:
  void follow_computed_gotos() {
    if (compiler_.computed_gotos().empty()) return;
    const std::vector<fs::path> scenes = scenes_below(folder_);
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
      if (program_.scenes.size() == known) continue;
      computed_scenes_.push_back(scene);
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
    const fs::path path = is_folder(extra) ? file_identity(extra) : in_real_folder(extra);
    for (const fs::path& file : files_below(path)) ReadLog::note(file);
    // A scene needs its assets.
    const std::vector<fs::path> scenes = scenes_below(path);
    for (const fs::path& scene : scenes) {
      if (diagnostics_.empty()) compiler_.compile_named_scene(scene.string(), {});
    }
    follow_computed_gotos();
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
    for (const fs::path& scene : computed_scenes_) found_.computed_scenes.push_back(name_of(scene));
  }

  fs::path first_scene_;
  fs::path folder_;
  std::vector<fs::path> computed_scenes_;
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

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace phame {

/// What goes into a game's pack.
struct GameFiles {
  /// The nearest folder that holds them all.
  std::filesystem::path root;
  /// The source of each, by its path from `root`.
  std::map<std::string, std::filesystem::path> files;
  std::string first_scene;
  /// The scenes that no plain `goto` need name: those that a computed one fits, and extras. As named in `files`.
  std::vector<std::string> unnamed_scenes;
  /// What the author should know of, a line each.
  std::vector<std::string> notes;
  /// As the checker prints them. If there are any, the rest is of no use.
  std::string errors;
};

/// Loads a game, and lists what that reads. `extras` are further files, and folders of them.
GameFiles find_game_files(const std::filesystem::path& scene, const std::vector<std::string>& extras);

}  // namespace phame

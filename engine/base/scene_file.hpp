#pragma once

#include <filesystem>

#include "base/files.hpp"

namespace phame {

/// The scene that a folder stands for, which need not be there. `holds` says which files are.
template <typename Holds>
std::filesystem::path main_scene(const std::filesystem::path& folder, Holds holds) {
  for (const char* name : {"main.yaml", "main.yml", "main.YAML", "main.YML"}) {
    if (holds(folder / name)) return folder / name;
  }
  return folder / "main.yaml";
}

/// A folder stands for the `main.yaml` in it.
inline std::filesystem::path scene_file(const std::filesystem::path& path) {
  return is_folder(path) ? main_scene(path, is_file) : path;
}

}  // namespace phame

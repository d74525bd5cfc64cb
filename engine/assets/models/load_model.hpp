#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/models/model.hpp"

namespace phame {

struct LoadedModel {
  Model model;
  /// Every file that it was made from.
  std::vector<std::filesystem::path> files;
  /// Empty on success, else a whole message: "cannot use 'fox.gltf': line 80: accessors[3] reaches past …".
  std::string problem;
};

/// glTF 2.0 (.gltf or .glb) or OBJ, with the files that it names.
LoadedModel load_model(const std::filesystem::path& path);

}  // namespace phame

#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "compile/declare/unit.hpp"

// The kinds of asset. A new one is a `Type` for which `is_asset` holds, a member of `Assets`, and a row of
// `asset_kinds()`.

namespace phame {

/// A loader appends one asset to its member of `Program::assets`, as the last thing it does, or throws `Abandoned`.
struct AssetKind {
  Type type;
  /// Whether a file listed under `assets` is of this kind. `extension` is in lower case, with its dot.
  bool (*claims)(const std::filesystem::path& path, std::string_view extension);
  void (*load_file)(Unit& unit, SceneSymbols& scene, const std::filesystem::path& path, SourceLocation at);
  /// The key by which a mapping under `assets` is known to be of this kind, if one can be.
  std::string_view mapping_key = {};
  void (*load_mapping)(Unit& unit, SceneSymbols& scene, const DocNode& mapping) = nullptr;
};

/// A file is of the first kind that claims it. The last claims all.
std::span<const AssetKind> asset_kinds();

}  // namespace phame

#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "compile/program/program.hpp"

namespace phame {

/// A file's path from the folder of the game's first scene.
std::string path_in_game(const Program& program, const std::filesystem::path& file);

/// Names assets in a way that does not depend on the order in which scenes were loaded: `hero` for one that `scene`
/// lists, `caves.yaml#hero` for one that another lists, and `./art/hero.png` for one that is only written as a path.
class AssetKeys {
 public:
  AssetKeys(const Program& program, const Scene& scene) : program_(program), scene_(scene) {}

  const std::string& key(Type type, std::uint32_t number);
  /// Throws `Unfit` if the game has no such asset.
  std::uint32_t number(Type type, const std::string& key);

 private:
  void list_all();
  void add(AssetId asset, const std::string& key);

  const Program& program_;
  const Scene& scene_;
  std::map<std::pair<Type, std::uint32_t>, std::string> keys_;
  std::map<std::pair<Type, std::string>, std::uint32_t> numbers_;
};

}  // namespace phame

#include "world/saving/asset_keys.hpp"

#include <fmt/core.h>

#include "world/saving/stored.hpp"

namespace phame {

std::string path_in_game(const Program& program, const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored)
      .lexically_relative(program.scenes.front().path.parent_path())
      .generic_string();
}

void AssetKeys::add(AssetId asset, const std::string& key) {
  keys_.emplace(std::pair{asset.type, asset.number}, key);
  numbers_.emplace(std::pair{asset.type, key}, asset.number);
}

void AssetKeys::list_all() {
  if (!keys_.empty()) return;
  // The first key of an asset is the one that is written; all are read.
  for (const auto& [name, asset] : scene_.assets) add(asset, name);
  for (const Scene& scene : program_.scenes) {
    const std::string path = path_in_game(program_, scene.path);
    for (const auto& [name, asset] : scene.assets) {
      add(asset, fmt::format("{}#{}", path, name));
      add(asset, name);
    }
  }
  for (const auto& [file, asset] : program_.asset_files) add(asset, "./" + path_in_game(program_, file.second));
}

const std::string& AssetKeys::key(Type type, std::uint32_t number) {
  list_all();
  const auto found = keys_.find({type, number});
  require_fit(found != keys_.end(), "an asset has no name");
  return found->second;
}

std::uint32_t AssetKeys::number(Type type, const std::string& key) {
  list_all();
  const auto found = numbers_.find({type, key});
  if (found == numbers_.end()) throw Unfit(fmt::format("there is no {} '{}'", program_.types.name(type), key));
  return found->second;
}

}  // namespace phame

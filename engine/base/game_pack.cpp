#include "base/game_pack.hpp"

#include <algorithm>
#include <utility>

#include "base/scene_file.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

thread_local const std::unique_ptr<const GamePack>* confining_pack = nullptr;

}  // namespace

GamePack::Confinement::Confinement(const std::unique_ptr<const GamePack>& pack)
    : outer_(std::exchange(confining_pack, &pack)) {}
GamePack::Confinement::~Confinement() { confining_pack = outer_; }

const GamePack* GamePack::confining() { return confining_pack != nullptr ? confining_pack->get() : nullptr; }

GamePack::GamePack(fs::path path, std::map<std::string, Entry> entries, std::string first_scene)
    : path_(std::move(path)),
      identity_(file_identity(path_)),
      entries_(std::move(entries)),
      first_scene_(std::move(first_scene)) {
  if (first_scene_.empty()) first_scene_ = find_first_scene();
}

std::string GamePack::find_first_scene() const {
  const auto holds = [this](const fs::path& name) { return entries_.contains(name.generic_string()); };
  if (const fs::path scene = main_scene("", holds); holds(scene)) return scene.generic_string();

  // A file manager zips the folder, and not just what it holds.
  std::vector<std::string> folders = list(path_);
  std::erase_if(folders, [&](const std::string& folder) { return !holds(main_scene(folder, holds)); });
  return folders.size() == 1 ? main_scene(folders[0], holds).generic_string() : "";
}

std::optional<std::string> GamePack::name_of(const fs::path& path) const {
  const fs::path tidy = path.lexically_normal();
  for (const fs::path& root : {path_.lexically_normal(), identity_}) {
    const auto [in_root, rest] = std::mismatch(root.begin(), root.end(), tidy.begin(), tidy.end());
    if (in_root != root.end()) continue;
    std::string name;
    for (auto part = rest; part != tidy.end() && !part->empty(); ++part)
      name += (name.empty() ? "" : "/") + part->string();
    return name;
  }
  return std::nullopt;
}

fs::path GamePack::identity(const fs::path& path) const {
  const std::optional<std::string> name = name_of(path);
  return name ? identity_ / *name : path.lexically_normal();
}

std::optional<std::uint64_t> GamePack::size_of(const fs::path& path) const {
  const auto found = entries_.find(name_of(path).value_or(""));
  return found != entries_.end() ? std::optional(found->second.size) : std::nullopt;
}

std::vector<std::string> GamePack::list(const fs::path& folder, std::size_t most) const {
  std::vector<std::string> names;
  const std::optional<std::string> name = name_of(folder);
  if (!name) return names;
  const std::string prefix = name->empty() ? "" : *name + '/';
  for (auto next = entries_.lower_bound(prefix);
       next != entries_.end() && next->first.starts_with(prefix) && names.size() < most; ++next) {
    std::string part = next->first.substr(prefix.size(), next->first.find('/', prefix.size()) - prefix.size());
    if (names.empty() || names.back() != part) names.push_back(std::move(part));
  }
  return names;
}

std::vector<fs::path> GamePack::files_below(const fs::path& folder) const {
  std::vector<fs::path> paths;
  const std::optional<std::string> name = name_of(folder);
  if (!name) return paths;
  const std::string prefix = name->empty() ? "" : *name + '/';
  for (const auto& entry : entries_) {
    if (entry.first.starts_with(prefix) && ('/' + entry.first).find("/.", prefix.size()) == std::string::npos)
      paths.push_back(path_ / entry.first);
  }
  return paths;
}

FileContents GamePack::read(const fs::path& path) const { return entries_.at(name_of(path).value_or("")).read(); }

}  // namespace phame

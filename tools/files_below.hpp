#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace phame {

/// In order, at any depth, without those that are hidden or lie in a hidden folder. A file gives itself.
inline std::vector<std::filesystem::path> files_below(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::filesystem::path> found;
  for (std::filesystem::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      found.push_back(entry->path().lexically_normal());
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace phame

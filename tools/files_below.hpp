#pragma once

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <vector>

namespace phame {

/// By their spelling alone. A folder lies in itself.
inline bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// `around` holds the real paths of the folders on the way here. A link back to one, or above one, would never end.
inline void add_files_below(const std::filesystem::path& folder, std::vector<std::filesystem::path> around,
                            std::vector<std::filesystem::path>& found) {
  const std::filesystem::path real = std::filesystem::canonical(folder);
  if (std::ranges::any_of(around, [&real](const std::filesystem::path& outer) { return lies_in(outer, real); })) return;
  around.push_back(real);
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with('.')) continue;
    if (std::error_code broken_link; entry.is_directory(broken_link)) {
      add_files_below(entry.path(), around, found);
    } else {
      found.push_back(entry.path().lexically_normal());
    }
  }
}

/// In order, at any depth and through links, without those that are hidden or lie in a hidden folder. A file gives
/// itself.
inline std::vector<std::filesystem::path> files_below(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::filesystem::path> found;
  add_files_below(path, {}, found);
  std::ranges::sort(found);
  return found;
}

}  // namespace phame

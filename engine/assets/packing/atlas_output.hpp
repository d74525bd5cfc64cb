#pragma once

#include <filesystem>
#include <set>
#include <span>

#include "assets/packing/atlas_text.hpp"
#include "assets/packing/sprites.hpp"
#include "base/files.hpp"

namespace phame {

/// The files that `-o NAME` stands for: NAME.xml and NAME.png, then NAME-2.xml and NAME-2.png, and so on. It throws
/// TextureFault.
class AtlasOutput {
 public:
  /// As in AtlasOptions.
  AtlasOutput(const std::filesystem::path& name, std::string_view format);

  [[nodiscard]] AtlasFormat format() const { return format_; }
  /// Pages count from 0.
  [[nodiscard]] std::filesystem::path text_path(std::size_t page) const;
  [[nodiscard]] std::filesystem::path image_path(std::size_t page) const;

  /// The identities of the files that an earlier run wrote under this name, in either format.
  [[nodiscard]] const std::set<std::filesystem::path>& old_files() const { return old_files_; }

  void refuse_to_replace(std::span<const SpriteFile> sources, std::size_t pages) const;

  /// Also removes the pages that the old atlas had beyond these.
  void write(std::span<const OutputFile> files, std::size_t pages) const;

 private:
  [[nodiscard]] std::filesystem::path page_path(std::size_t page, std::string_view extension) const;
  std::size_t find_old_pages(std::string_view extension);

  std::filesystem::path base_;
  AtlasFormat format_;
  std::set<std::filesystem::path> old_files_;
  std::size_t old_pages_ = 0;
};

}  // namespace phame

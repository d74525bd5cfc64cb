#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace phame {

/// A game in a zip file, which stands for a folder: `game.zip/art/hero.png` is the path of one of its files. It is for
/// one thread.
class GamePack {
 public:
  /// While it lasts and `pack` holds one, the functions of `files.hpp` see nothing else on this thread.
  class Confinement {
   public:
    explicit Confinement(const std::unique_ptr<const GamePack>& pack);
    ~Confinement();
    Confinement(const Confinement&) = delete;
    Confinement& operator=(const Confinement&) = delete;

   private:
    const std::unique_ptr<const GamePack>* outer_;
  };
  static const GamePack* confining();

  struct Entry {
    std::uint64_t size;
    std::function<FileContents()> read;
  };

  /// Without the name of a `first_scene`, it is looked for.
  GamePack(std::filesystem::path path, std::map<std::string, Entry> entries, std::string first_scene);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool has_first_scene() const { return entries_.contains(first_scene_); }
  [[nodiscard]] std::filesystem::path first_scene() const { return path_ / first_scene_; }

  [[nodiscard]] bool is_named_by(const std::filesystem::path& path) const { return name_of(path) == ""; }
  [[nodiscard]] bool encloses(const std::filesystem::path& path) const { return name_of(path).has_value(); }
  [[nodiscard]] std::filesystem::path identity(const std::filesystem::path& path) const;
  /// Nothing, unless it is one of the files.
  [[nodiscard]] std::optional<std::uint64_t> size_of(const std::filesystem::path& path) const;
  /// What a folder holds.
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder,
                                              std::size_t most = std::numeric_limits<std::size_t>::max()) const;
  /// The paths of the files in a folder, at any depth, in order, without those that are hidden or lie in a hidden
  /// folder.
  [[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder) const;
  /// For a path that has a `size_of`.
  [[nodiscard]] FileContents read(const std::filesystem::path& path) const;

 private:
  [[nodiscard]] std::string find_first_scene() const;
  /// The path within the pack, which for the pack itself is empty.
  [[nodiscard]] std::optional<std::string> name_of(const std::filesystem::path& path) const;

  std::filesystem::path path_;
  std::filesystem::path identity_;
  std::map<std::string, Entry> entries_;
  std::string first_scene_;
};

}  // namespace phame

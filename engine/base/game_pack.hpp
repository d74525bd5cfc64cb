#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace phame {

namespace pack_limits {
inline constexpr std::uint64_t entries = 60'000;
inline constexpr std::uint64_t name_bytes = 1'000;
inline constexpr std::uint64_t unpacked_bytes = 2'000'000'000;
/// How many times its own size a pack may unpack to, once that is more than `free_bytes`.
inline constexpr std::uint64_t expansion = 100;
inline constexpr std::uint64_t free_bytes = 100'000'000;
}  // namespace pack_limits

/// A zip's comment that begins so goes on with the name of the scene that is played.
inline constexpr std::string_view first_scene_comment = "Phame game: ";

/// By how the file begins, whatever its name.
bool is_zip(const std::filesystem::path& file);

class BadPack : public std::runtime_error {
 public:
  BadPack(const std::string& message, bool limit) : std::runtime_error(message), past_limit(limit) {}
  bool past_limit;
};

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

  /// The pack that the path is or lies in, else null. Throws `BadPack`, having unpacked nothing.
  static std::unique_ptr<const GamePack> open_around(const std::filesystem::path& path);
  explicit GamePack(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path first_scene() const { return path_ / first_scene_; }
  /// For a game without a `save_id`. It follows what the pack holds, and not where it lies.
  [[nodiscard]] std::string save_name() const;

  [[nodiscard]] bool is_named_by(const std::filesystem::path& path) const { return name_of(path) == ""; }
  [[nodiscard]] bool encloses(const std::filesystem::path& path) const { return name_of(path).has_value(); }
  [[nodiscard]] std::filesystem::path identity(const std::filesystem::path& path) const;
  /// Nothing, unless it is one of the files.
  [[nodiscard]] std::optional<std::uint64_t> size_of(const std::filesystem::path& path) const;
  /// What a folder holds.
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder,
                                              std::size_t most = std::numeric_limits<std::size_t>::max()) const;
  /// The paths of the files in a folder, at any depth, in order.
  [[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder) const;
  /// For a path that has a `size_of`.
  [[nodiscard]] FileContents read(const std::filesystem::path& path) const;

 private:
  struct Entry {
    std::uint64_t offset;
    std::uint64_t number;
    std::uint64_t size;
    std::uint64_t crc;
  };

  [[noreturn]] void refuse(std::string_view cause, bool past_limit = false) const;
  void read_directory(std::uint64_t count, std::uint64_t own_bytes);
  void find_first_scene();
  /// The path within the pack, which for the pack itself is empty.
  [[nodiscard]] std::optional<std::string> name_of(const std::filesystem::path& path) const;

  std::filesystem::path path_;
  std::filesystem::path identity_;
  std::unique_ptr<void, int (*)(void*)> zip_;
  std::map<std::string, Entry> entries_;
  std::string first_scene_;
};

}  // namespace phame

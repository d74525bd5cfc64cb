#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace phame {

/// A scratch folder that holds the scenes which use an input, and the files that the seeds name. Only the targets write
/// to it, under names of their own.
class Playground {
 public:
  Playground() {
    const std::filesystem::path tests = PHAME_TESTS;
    std::filesystem::create_directory(path_);
    for (const auto& topic : std::filesystem::directory_iterator(tests / "language")) {
      if (topic.is_directory()) add(topic);
    }
    add(tests / "player/saves");
    add(tests / "player/recordings");
    add(tests / "fuzz/scenes");
  }
  ~Playground() { std::filesystem::remove_all(path_); }
  Playground(const Playground&) = delete;
  Playground& operator=(const Playground&) = delete;

  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

  std::filesystem::path write(std::string_view name, std::string_view bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
  }

 private:
  void add(const std::filesystem::path& folder) const {
    using enum std::filesystem::copy_options;
    std::filesystem::copy(folder, path_, recursive | overwrite_existing);
  }

  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("phame-fuzz-" + std::to_string(std::random_device()()));
};

}  // namespace phame

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace phame {

struct PlayOptions {
  std::string file;
  bool headless = false;
  bool render = false;
  bool stats = false;
  bool fullscreen = false;
  bool update = false;
  bool watch = false;
  bool debug = false;
  std::optional<std::uint64_t> ticks;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> overrides;
  std::vector<std::string> results;
  std::optional<std::string> screenshot;
  std::optional<std::string> record;
  std::optional<std::string> video;
  std::optional<std::string> save_dir;
};

/// Nothing after `--help` or `--version`. Throws `HostError` for a bad command line.
std::optional<PlayOptions> read_play_options(int argc, const char* const* argv);

}  // namespace phame

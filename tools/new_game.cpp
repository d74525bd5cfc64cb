#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/scene_file.hpp"
#include "base/utf8.hpp"
#include "commands.hpp"
#include "describe/describe.hpp"
#include "document/yaml_scalar.hpp"
#include "fresh_save_id.hpp"
#include "platform/host_error.hpp"
#include "platform/program.hpp"
#include "shell_word.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

constexpr const char* first_game = R"(
input:
  left: [left, a, pad_left, pad_stick_left]
  right: [right, d, pad_right, pad_stick_right]

assets:
  chime: {tone: 880, length: 0.1, slide_to: 1320}

vars: {score: 0}
saved: {best: 0}

prefabs:
  Coin:
    type: circle
    radius: 12
    color: gold
    x: random(40, 760)
    y: -12
    velocity_y: 240
    script:
      - until: overlaps(paddle) or y > 612
      - if: overlaps(paddle)
        then:
          - score += 1
          - best = max(best, score)
          - play: chime
          - velocity_y = 0
          - {tween: {scale: 2, alpha: 0}, in: 0.2}
      - remove()

stage:
  - id: paddle
    type: quad
    position: [400, 560]
    size: [120, 16]
    origin: 0.5
    corner_radius: 8
    color: turquoise
    script:
      each_tick: x = clamp(x + axis('left', 'right') * 600 * dt, 60, 740)
  - type: text
    position: [16, 12]
    font_size: 24
    text: Score ${score}   Best ${best}

script:
  loop:
    - wait: 0.8
    - spawn: Coin
)";

constexpr const char* first_replay = R"(phame: 1
scene: ../main.yaml
script:
  # The paddle moves, and stops at the edge.
  - {hold: left, during: 1}
  - expect: paddle.x == 60
  # A coin that falls on it scores.
  - {spawn: Coin, with: {x: 60, y: 500}}
  - wait: 0.5
  - expect: score == 1
)";

/// Relative, so that it holds wherever the game goes and whichever Phame is installed.
std::string schema_line(const fs::path& schema) {
  return fmt::format("# yaml-language-server: $schema={}\n", schema.generic_string());
}

/// Always in quotes, since a bare word may name a variable. Quotes do not keep Phame from splicing.
std::string literal_title(const std::string& name) {
  std::string title;
  for (const char32_t character : decode_utf8(name)) {
    if (character != U'{' || !title.ends_with('$')) append_utf8(title, character);
  }
  const std::string scalar = yaml_scalar(title);
  return scalar.starts_with('"') ? scalar : '"' + scalar + '"';
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

void refuse_if_there(const fs::path& path) {
  if (is_there(path)) throw HostError(fmt::format("'{}' is already there, so nothing was written", path.string()));
}

/// A failure leaves none of the folders that were made for them.
void write_with_folders(const std::vector<OutputFile>& files) {
  std::vector<fs::path> made;
  std::string problem;
  std::error_code error;
  for (const OutputFile& file : files) {
    fs::path folder;
    for (const fs::path& part : file.path.parent_path()) {
      folder /= part;
      if (!problem.empty() || fs::is_directory(folder, error)) continue;
      if (fs::create_directory(folder, error)) made.push_back(folder);
      if (error) problem = fmt::format("cannot make the folder '{}': {}", folder.string(), to_lower(error.message()));
    }
  }
  if (problem.empty()) problem = write_files(files);
  if (problem.empty()) return;
  for (const fs::path& folder : std::views::reverse(made)) fs::remove(folder, error);
  throw HostError(problem);
}

}  // namespace

int new_command(const std::string& folder) {
  if (folder.empty()) throw HostError("name the folder to make, or '.' for this one");
  const fs::path root = folder;
  const std::string name = file_identity(root / "main.yaml").parent_path().filename().string();
  const fs::path schemas = "schemas";
  std::vector<OutputFile> files = schema_files(root / schemas);
  files.push_back(
      {root / "replays/catch.replay.yaml", schema_line(".." / schemas / replay_schema_file) + first_replay});
  files.push_back(
      {root / "main.yaml",
       fmt::format("{}phame: 1\nsave_id: {}\nwindow:\n  title: {}\n  background: midnightblue\n{}",
                   schema_line(schemas / scene_schema_file), fresh_save_id(name), literal_title(name), first_game)});

  // A main.yaml would hide a main.yml.
  refuse_if_there(scene_file(root));
  for (const OutputFile& file : std::views::reverse(files)) refuse_if_there(file.path);
  write_with_folders(files);
  print_output(
      fmt::format("Made a game in '{0}'. Play it, and run its test:\n  phame-play {1} --watch\n  phame test {1}\n",
                  folder, shell_word(folder)));
  return 0;
}

}  // namespace phame

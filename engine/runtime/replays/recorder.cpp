#include "runtime/replays/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/utf8.hpp"
#include "document/document_limits.hpp"
#include "document/yaml_scalar.hpp"
#include "runtime/replays/cue.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

constexpr double seconds_between_checkpoints = 2;
/// Whatever lines it is made of, a file of this size is within the limits on what is read.
constexpr std::size_t recording_bytes = limits::yaml_bytes.most / 2;

std::string recording_head(const RunOrigin& origin, const std::filesystem::path& scene) {
  std::string head = fmt::format("phame: 1\nscene: {}\nseed: {}\n", yaml_scalar(scene.generic_string()), origin.seed);
  if (!origin.overrides.empty()) head += "set:\n";
  for (const std::string& written : origin.overrides) head += fmt::format("  - {}\n", yaml_scalar(written));
  // YAML takes no key longer than this.
  constexpr std::size_t longest_key = 1000;
  if (origin.saved != "{}")
    head += fmt::format("saved: {}\n",
                        origin.saved.size() < longest_key ? json_as_yaml(origin.saved) : yaml_scalar(origin.saved));
  std::string slots;
  for (const auto& [name, file] : origin.slots) {
    if (file) slots += fmt::format("  {}: {}\n", yaml_scalar(name), yaml_scalar(*file));
  }
  if (!slots.empty()) head += "slots:\n" + slots;
  return head;
}

}  // namespace

Recorder::Recorder(const Session& game, std::filesystem::path path, ScenePath scene_path)
    : game_(game), path_(std::move(path)) {
  const RunOrigin& origin = game.origin;
  const std::filesystem::path folder = std::filesystem::absolute(path_).parent_path();
  scene_ = scene_path == ScenePath::relative ? std::filesystem::proximate(origin.scene, folder) : origin.scene;
  // In a scene file a path is text, and a backslash parts folders.
  if (const std::string name = scene_.generic_string();
      name.find('\\') != std::string::npos || find_invalid_utf8(name) != std::string::npos) {
    problem_ =
        fmt::format("a replay cannot name the scene '{}', since that path has a backslash or is not UTF-8", name);
  }
  follow_origin();
  add_inputs_through(0);
  if (inputs_.empty()) add_line(0, {});
  rewrite();
}

bool Recorder::follow_origin() {
  if (!head_.empty() && slots_in_head_ == game_.origin.slots.size()) return false;
  slots_in_head_ = game_.origin.slots.size();
  std::string head = recording_head(game_.origin, scene_);
  if (head.size() + checkpoints_.size() + inputs_.size() > recording_bytes) {
    problem_ = fmt::format("the saves that it must hold are past the limit of {} MiB", recording_bytes >> 20U);
  }
  head_ = std::move(head);
  return true;
}

void Recorder::before_tick() { add_inputs_through(game_.next_tick()); }

void Recorder::after_tick() {
  if (follow_origin()) rewrite();
  const std::uint64_t tick = game_.tick;
  const double ticks_between = seconds_between_checkpoints * game_.window().tick_rate;
  if (!game_.running || (last_checkpoint_ && static_cast<double>(tick - *last_checkpoint_) < ticks_between)) return;
  add_checkpoint(tick);
  // Writing the whole file each time would come to stall a long game.
  constexpr std::size_t small_file = 256U << 10U;
  const std::size_t size = checkpoints_.size() + inputs_.size();
  if (size < small_file || checkpoints_.size() - checkpoints_written_ > size / 8) {
    rewrite();
  } else {
    reach(tick);
  }
}

void Recorder::finish() {
  const std::span<const Cue> cues = game_.cues;
  // Only the results that its defers asked for can follow a `quit`.
  const auto final_cue =
      std::find_if(cues.rbegin(), cues.rend(), [](const Cue& cue) { return cue.kind != Cue::Kind::result; });
  const bool was_quit = final_cue != cues.rend() && final_cue->kind == Cue::Kind::quit;
  const std::uint64_t last = was_quit ? final_cue->tick : game_.tick;
  file_.close();
  add_inputs_through(last);
  if (game_.errors.empty()) {
    add_checkpoint(last);
  } else {
    reach(last);
  }
  rewrite();
}

void Recorder::add_inputs_through(std::uint64_t tick) {
  const std::span<const Cue> cues = game_.cues;
  while (next_cue_ < cues.size() && cues[next_cue_].tick <= tick) {
    const std::uint64_t line_tick = cues[next_cue_].tick;
    std::vector<std::string> texts;
    for (; next_cue_ < cues.size() && cues[next_cue_].tick == line_tick; ++next_cue_)
      texts.push_back(cue_text(cues[next_cue_], game_.program));
    add_line(line_tick, texts);
  }
}

void Recorder::reach(std::uint64_t tick) {
  if (tick > last_line_) add_line(tick, {});
}

void Recorder::add_line(std::uint64_t tick, std::span<const std::string> cues) {
  if (!problem_.empty()) return;
  if (head_.size() + checkpoints_.size() + inputs_.size() > recording_bytes) {
    rewrite();
    problem_ = fmt::format("it reached the limit of {} MiB, and ends before tick {}", recording_bytes >> 20U, tick);
    return;
  }
  const std::string line = inputs_line(tick, cues);
  inputs_ += line;
  last_line_ = tick;
  if (file_.is_open() && !(file_ << line << std::flush)) rewrite();
}

void Recorder::add_checkpoint(std::uint64_t tick) {
  if (!problem_.empty() || last_checkpoint_ == tick) return;
  checkpoints_.add(tick, take_checkpoint(*game_.world));
  last_checkpoint_ = tick;
}

void Recorder::rewrite() {
  if (!problem_.empty()) return;
  file_.close();
  problem_ = write_file(path_, fmt::format("{}{}inputs:\n{}", head_, checkpoints_.text(), inputs_));
  checkpoints_written_ = checkpoints_.size();
  if (problem_.empty()) file_.open(path_, std::ios::binary | std::ios::app);
}

}  // namespace phame

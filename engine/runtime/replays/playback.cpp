#include "runtime/replays/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/files.hpp"
#include "base/utf8.hpp"
#include "compile/declare/shapes.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

bool has_shape(const DocNode& node, DocNode::Kind kind, std::string_view what, Diagnostics& diagnostics) {
  if (!node.is(kind) && !node.is(DocNode::Kind::broken))
    diagnostics.report({ErrorKind::wrong_shape, node.at, fmt::format("expected {}", what)});
  return node.is(kind);
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

/// From the line of a top-level key to the last that is indented below it. Empty if the file is not in block style.
std::string_view block_of(std::string_view text, const DocNode& key) {
  const std::size_t begin = key.at.offset;
  if (start_of_line(text, begin) != begin) return {};
  std::size_t end = begin;
  for (std::size_t line = begin; line < text.size();) {
    const std::size_t next = std::min(text.find('\n', line), text.size() - 1) + 1;
    if (line == begin || text[line] == ' ') {
      end = next;
    } else if (text[line] != '#' && text[line] != '\n') {
      break;
    }
    line = next;
  }
  return text.substr(begin, end - begin);
}

}  // namespace

Playback::Playback(const DocNode& replay, const Program& program, bool updating, Diagnostics& diagnostics)
    : replay_(replay), updating_(updating) {
  for (const Stored& line : read_ticks("inputs", diagnostics)) {
    for (const DocNode* item : one_or_many(line.entry->value)) {
      if (!has_shape(*item, DocNode::Kind::scalar, "an input, such as 'down left'", diagnostics)) continue;
      try {
        cues_.emplace_back(read_cue(*item, program)).tick = line.tick;
      } catch (const RunError& error) {
        diagnostics.report(error.diagnostic);
      }
      if (line.tick == 0 && !cues_.empty() && cues_.back().kind == Cue::Kind::quit)
        diagnostics.report({ErrorKind::bad_value, item->at, "a game cannot be quit before its first tick"});
    }
  }
  checkpoints_ = read_ticks("checkpoints", diagnostics);
  for (const Stored& stored : checkpoints_) {
    if (!has_shape(*stored.entry->value, DocNode::Kind::mapping, "a mapping of names to values", diagnostics)) continue;
    for (const DocNode::Entry& entry : stored.entry->value->entries)
      has_shape(*entry.value, DocNode::Kind::scalar, "a value as text", diagnostics);
  }
}

std::vector<Playback::Stored> Playback::read_ticks(const char* key, Diagnostics& diagnostics) {
  std::vector<Stored> all;
  const DocNode* mapping = replay_.find(key);
  if (mapping == nullptr || !has_shape(*mapping, DocNode::Kind::mapping, "a mapping by tick", diagnostics)) return all;
  for (const DocNode::Entry& entry : mapping->entries) {
    const std::optional<std::uint64_t> tick = parse_whole_number(entry.key->text);
    if (!tick || (!all.empty() && *tick <= all.back().tick)) {
      diagnostics.report({ErrorKind::bad_value, entry.key->at,
                          fmt::format("expected a tick, later than the one before, found '{}'", entry.key->text)});
      continue;
    }
    all.push_back({*tick, &entry});
    last_tick_ = std::max(last_tick_, *tick);
  }
  return all;
}

std::span<const Cue> Playback::take_cues(std::uint64_t tick) {
  const std::size_t first = next_cue_;
  while (next_cue_ < cues_.size() && cues_[next_cue_].tick <= tick) ++next_cue_;
  return std::span(cues_).subspan(first, next_cue_ - first);
}

void Playback::check(std::uint64_t tick, const World& world, bool game_over) {
  if (next_checkpoint_ == checkpoints_.size()) return;
  const bool is_due = checkpoints_[next_checkpoint_].tick == tick;
  if (updating_ && (is_due || game_over)) fresh_.add(tick, take_checkpoint(world));
  if (is_due && !updating_) compare(checkpoints_[next_checkpoint_], take_checkpoint(world, Ornaments::included));
  next_checkpoint_ += is_due ? 1 : 0;
  if (updating_ || !game_over || next_checkpoint_ == checkpoints_.size()) return;
  blame(checkpoints_[next_checkpoint_].entry->key->at, [tick] {
    throw RunError(ErrorKind::replay_diverged, fmt::format("the game quit on tick {}, before this checkpoint", tick));
  });
}

void Playback::compare(const Stored& stored, const Checkpoint& actual) {
  for (const DocNode::Entry& entry : stored.entry->value->entries) expected_[entry.key->text] = entry.value;
  std::vector<std::string> differences;
  for (const auto& [name, expected] : expected_) {
    const auto found = actual.find(std::string(name));
    const std::string_view value = found != actual.end() ? std::string_view(found->second) : absent_value;
    const bool same = value == expected->text || (expected->flag().has_value() && value == to_lower(expected->text));
    if (!same) differences.push_back(fmt::format("{} was {}, is {}", name, expected->text, value));
  }
  if (differences.empty()) return;
  // Globals and ids say the most, and prefabs begin with capitals.
  std::ranges::stable_partition(differences, [](const std::string& line) { return line[0] < 'A' || line[0] > 'Z'; });
  constexpr std::size_t shown = 12;
  if (differences.size() > shown + 1) {
    differences[shown] = fmt::format("and {} more", differences.size() - shown);
    differences.resize(shown + 1);
  }
  blame(stored.entry->key->at, [&] {
    throw RunError(ErrorKind::replay_diverged,
                   fmt::format("the game differs at tick {}: {}", stored.tick, fmt::join(differences, "; ")),
                   "if the change is meant, run phame test --update");
  });
}

bool Playback::update_file(const Sources& sources) const {
  if (checkpoints_.empty()) return false;
  const DocNode& key = *std::ranges::find_if(replay_.entries, [](const DocNode::Entry& entry) {
                          return entry.key->text == "checkpoints";
                        })->key;
  std::string text(sources.text(key.at.file));
  const std::string_view old = block_of(text, key);
  if (old == fresh_.text()) return false;
  std::string problem = "'checkpoints' does not begin a line";
  if (!old.empty())
    problem = write_file(sources.path(key.at.file), text.replace(key.at.offset, old.size(), fresh_.text()));
  if (problem.empty()) return true;
  blame(key.at, [&] { throw RunError(ErrorKind::replay_diverged, "cannot update the checkpoints: " + problem); });
  return false;
}

}  // namespace phame

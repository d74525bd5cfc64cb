#include "runtime/replays/recording_text.hpp"

#include <fmt/format.h>

#include "document/yaml_scalar.hpp"

namespace phame {

std::string inputs_line(std::uint64_t tick, std::span<const std::string> cues) {
  std::string items;
  for (const std::string& cue : cues) items += (items.empty() ? "" : ", ") + yaml_scalar(cue);
  return fmt::format("  {}: {}\n", tick, cues.size() == 1 ? items : '[' + items + ']');
}

void CheckpointsText::add(std::uint64_t tick, Checkpoint values) {
  for (const auto& gone : last_) values.try_emplace(gone.first, absent_value);
  std::string changes;
  for (const auto& [name, value] : values) {
    const auto before = last_.find(name);
    if (before == last_.end() || before->second != value)
      changes += fmt::format("    {}: {}\n", yaml_scalar(name), yaml_scalar(value));
  }
  entries_ += fmt::format("  {}:{}\n{}", tick, changes.empty() ? " {}" : "", changes);
  last_ = std::move(values);
}

}  // namespace phame

#include "runtime/saves.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "world/saving/stored.hpp"
#include "world/world.hpp"

namespace phame {

void Saves::warn(const std::string& message) {
  if (std::exchange(last_warning_, message) != message && warn_) warn_(message);
}

Saves::Found Saves::read(const std::string& file, const SaveFormat& format, std::string& bytes) {
  SaveStore::Contents contents = store_->read(file);
  if (!contents.exists) return {std::nullopt, false};
  const std::string path = store_->describe(file);
  if (!contents.problem.empty()) {
    warn(fmt::format("cannot read '{}': {}", path, contents.problem));
    return {std::nullopt, true, true};
  }
  OpenedSave opened = open_save(format, bytes = std::move(contents.bytes));
  if (opened.verdict == OpenedSave::Verdict::whole) return {std::move(opened.data)};
  if (opened.verdict == OpenedSave::Verdict::too_new) {
    warn(fmt::format("cannot read '{}': {}", path, opened.problem));
    return {std::nullopt, true, true};
  }
  const std::string aside = store_->set_aside(file);
  warn(fmt::format("'{}' is damaged: {}. It is {}", path, opened.problem,
                   aside.empty() ? "left as it is" : fmt::format("kept as '{}'", aside)));
  return {std::nullopt, true, aside.empty()};
}

JsonValue Saves::read_values() {
  if (!store_) return stored::object();
  Found found = read(saved_values_file, saved_values_format, written_);
  may_write_values_ = !found.must_stay;
  if (found.must_stay) warn("so as not to replace it, this run saves no values");
  JsonValue values = std::move(found.data).value_or(stored::object());
  try {
    written_ = wrap_save(saved_values_format, values);
  } catch (const Unfit&) {
    written_.clear();
  }
  return values;
}

std::string Saves::write_slot(const std::string& slot, const std::string& bytes) {
  if (!store_) return {};
  const std::string file = slot_file(slot);
  // One that is damaged is set aside, even if the game never asks for it.
  std::string old;
  if (looked_at_.insert(file).second) read(file, state_format, old);
  std::string problem = store_->write(file, bytes);
  if (!problem.empty()) warn(fmt::format("cannot write '{}': {}", store_->describe(file), problem));
  return problem;
}

Saves::Found Saves::read_slot(const std::string& slot, std::string& bytes) {
  if (!store_) return {std::nullopt, false};
  looked_at_.insert(slot_file(slot));
  return read(slot_file(slot), state_format, bytes);
}

void Saves::follow(World& world) {
  for (const std::string& warning : std::exchange(world.lasting.warnings(), {})) warn(warning);
  if (!may_write_values_ || --ticks_to_rest_ > 0) return;
  if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  finish_writing();
  if (retries_ || world.lasting.has_changed()) begin_writing(world);
}

void Saves::flush(World& world) {
  if (!may_write_values_ || (!has_begun_ && !world.lasting.has_changed())) return;
  finish_writing();
  // Another run may have written since, such as one that `--watch` tried and dropped.
  written_ = store_->read(saved_values_file).bytes;
  begin_writing(world);
  finish_writing();
}

void Saves::begin_writing(World& world) {
  ticks_to_rest_ = world.clocks.tick_rate;
  retries_ = false;
  has_begun_ = true;
  world.lasting.note_written();
  try {
    std::string bytes = wrap_save(saved_values_format, world.lasting.saved());
    if (bytes == written_) return;
    written_ = bytes;
    writing_ = std::async(std::launch::async, &SaveStore::write, store_.get(), saved_values_file, std::move(bytes));
  } catch (const Unfit& unfit) {
    warn(fmt::format("cannot write '{}': {}", store_->describe(saved_values_file), unfit.what()));
  }
}

void Saves::finish_writing() {
  const std::string problem = writing_.valid() ? writing_.get() : "";
  if (problem.empty()) return;
  warn(fmt::format("cannot write '{}': {}", store_->describe(saved_values_file), problem));
  written_.clear();
  retries_ = true;
}

}  // namespace phame

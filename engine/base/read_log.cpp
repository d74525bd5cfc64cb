#include "base/read_log.hpp"

#include <utility>

namespace phame {
namespace {

thread_local ReadLog* listening_log = nullptr;

}  // namespace

ReadLog::Listening::Listening(ReadLog* log) : outer_(std::exchange(listening_log, log)) {}
ReadLog::Listening::~Listening() { listening_log = outer_; }

ReadLog::Stamp ReadLog::Stamp::of(const std::filesystem::path& path) {
  // For a missing file both have values of their own.
  std::error_code ignored;
  return {std::filesystem::last_write_time(path, ignored), std::filesystem::file_size(path, ignored)};
}

void ReadLog::note(const std::filesystem::path& path) {
  if (listening_log != nullptr) listening_log->stamps_.try_emplace(path, Stamp::of(path));
}

std::vector<std::filesystem::path> ReadLog::paths() const {
  std::vector<std::filesystem::path> all;
  all.reserve(stamps_.size());
  for (const auto& stamp : stamps_) all.push_back(stamp.first);
  return all;
}

bool ReadLog::take_change() {
  bool changed = false;
  for (auto& [path, stamp] : stamps_) {
    const Stamp now = Stamp::of(path);
    if (std::exchange(stamp, now) != now) changed = true;
  }
  return changed;
}

}  // namespace phame

#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "phame/save_store.hpp"
#include "runtime/save_files.hpp"

namespace phame {

struct World;

/// A game's saved values and slots: in its store if it has one, else in memory.
class Saves {
 public:
  /// `store` may be null.
  Saves(std::unique_ptr<SaveStore> store, std::function<void(std::string_view)> warn)
      : store_(std::move(store)), warn_(std::move(warn)) {}

  /// What the store holds, or an empty mapping.
  JsonValue read_values();
  /// After each tick. A change is written at once, but one that follows it only a second of ticks later, and no tick
  /// waits for the disk.
  void follow(World& world);
  /// Writes what is left to write, and waits for it.
  void flush(World& world);

  /// Nothing if it is missing or cannot be used.
  struct Found {
    std::optional<JsonValue> data;
    bool exists = true;
    /// The file is still there, and may be of use to another run.
    bool must_stay = false;
  };

  /// Returns why it could not, else nothing.
  std::string write_slot(const std::string& slot, const std::string& bytes);
  /// `bytes` are those of a file that was there.
  Found read_slot(const std::string& slot, std::string& bytes);
  /// The same warning is not given twice in a row.
  void warn(const std::string& message);

 private:
  Found read(const std::string& file, const SaveFormat& format, std::string& bytes);
  void begin_writing(World& world);
  void finish_writing();

  std::unique_ptr<SaveStore> store_;
  std::function<void(std::string_view)> warn_;
  std::string last_warning_;
  /// The slots' files that have been read.
  std::set<std::string> looked_at_;

  bool may_write_values_ = false;
  /// The file as it is, or is about to be; empty if that is not known.
  std::string written_;
  bool has_begun_ = false;
  bool retries_ = false;
  double ticks_to_rest_ = 0;
  /// It uses the store, so it ends first.
  std::future<std::string> writing_;
};

}  // namespace phame

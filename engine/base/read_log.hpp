#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace phame {

/// The files that `read_file` was asked for, missing ones too, and whether any has changed since.
class ReadLog {
 public:
  /// While it lasts, this thread's reads go to `log`, or to none if that is null.
  class Listening {
   public:
    explicit Listening(ReadLog* log);
    ~Listening();
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;

   private:
    ReadLog* outer_;
  };

  /// Call it before reading, so that a change during the read is seen as one.
  static void note(const std::filesystem::path& path);

  [[nodiscard]] std::vector<std::filesystem::path> paths() const;
  /// Each change is told once.
  bool take_change();

 private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size;

    static Stamp of(const std::filesystem::path& path);
    bool operator==(const Stamp&) const = default;
  };

  std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace phame

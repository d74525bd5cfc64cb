#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace phame {

/// Tells how far long work has come, in lines such as "reading images: 1200 of 5000". Quick work prints nothing.
///
///   Progress progress(print_errors);
///   progress.begin("reading images", files.size());
///   for (const auto& file : files) { …; progress.advance(); }
class Progress {
 public:
  /// Is given whole lines, each with its newline.
  using Printer = std::function<void(std::string_view)>;

  /// Prints nothing.
  Progress() = default;
  explicit Progress(Printer print, std::chrono::milliseconds interval = std::chrono::seconds(1))
      : print_(std::move(print)), interval_(interval) {}

  /// A total of 0 is not known.
  void begin(std::string stage, std::size_t total);
  /// Prints a line if `interval` has passed since the last.
  void advance(std::size_t count = 1);

 private:
  Printer print_;
  std::chrono::milliseconds interval_{};
  std::chrono::steady_clock::time_point last_line_ = std::chrono::steady_clock::now();
  std::string stage_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

}  // namespace phame

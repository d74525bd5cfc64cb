#include "base/progress.hpp"

#include <fmt/core.h>

namespace phame {

void Progress::begin(std::string stage, std::size_t total) {
  stage_ = std::move(stage);
  done_ = 0;
  total_ = total;
}

void Progress::advance(std::size_t count) {
  done_ += count;
  const auto now = std::chrono::steady_clock::now();
  if (!print_ || now - last_line_ < interval_) return;
  last_line_ = now;
  print_(total_ == 0 ? fmt::format("{}: {}\n", stage_, done_) : fmt::format("{}: {} of {}\n", stage_, done_, total_));
}

}  // namespace phame

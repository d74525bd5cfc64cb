#pragma once

#include <algorithm>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace phame {

/// Runs `work` on so many threads, or with 0 on one for each core, and passes on what it throws.
inline void in_parallel(unsigned jobs, const std::function<void()>& work) {
  std::vector<std::future<void>> workers(jobs != 0 ? jobs : std::max(std::thread::hardware_concurrency(), 1U));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace phame

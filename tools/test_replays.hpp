#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace phame {

struct TestOptions {
  std::vector<std::string> paths;
  bool update = false;
  /// 0 is one for each core.
  unsigned jobs = 0;
  double timeout_seconds = 120;
  std::string junit;
  std::string shard = "1/1";
};

struct ReplayResult {
  std::string path;
  double seconds = 0;
  /// One line; empty if it passed.
  std::string failure = {};
  /// It could not be played at all.
  bool unusable = false;
  std::string output = {};
  std::string errors = {};
};

std::string junit_report(std::span<const ReplayResult> results);

}  // namespace phame

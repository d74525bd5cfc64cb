#include "test_replays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mutex>
#include <set>

#include "assets/packs/open_pack.hpp"
#include "base/files.hpp"
#include "base/number_text.hpp"
#include "commands.hpp"
#include "compile/compiler.hpp"
#include "files_below.hpp"
#include "in_parallel.hpp"
#include "platform/child_process.hpp"
#include "platform/clock.hpp"
#include "platform/host_error.hpp"
#include "platform/program.hpp"
#include "platform/terminal.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> replays_in(const fs::path& path) {
  const std::unique_ptr<const GamePack> pack = open_pack_around(path);
  const GamePack::Confinement confinement(pack);
  if (!is_folder(path)) {
    if (!is_file(path))
      throw HostError(fmt::format("there is no file or folder '{}'{}", path.string(), near_miss(path)));
    if (is_replay(path)) return {path};
    throw HostError(fmt::format("'{}' is not a replay, whose name ends in .replay.yaml", path.string()));
  }
  std::vector<fs::path> found = pack ? pack->files_below(path) : files_below(path);
  std::erase_if(found, [](const fs::path& file) { return !is_replay(file); });
  if (found.empty()) {
    throw HostError(
        fmt::format("there is no *.replay.yaml in '{}'{}", path.string(), pack ? "; pack some with --include" : ""));
  }
  return found;
}

/// Each once, in an order that is the same on every machine, and dealt out to the shards in turn.
std::vector<ReplayResult> choose_replays(const TestOptions& options) {
  const std::size_t slash = std::min(options.shard.find('/'), options.shard.size());
  const std::uint64_t shard = parse_whole_number(options.shard.substr(0, slash)).value_or(0);
  const std::uint64_t shards =
      parse_whole_number(options.shard.substr(std::min(slash + 1, options.shard.size()))).value_or(0);
  if (shard < 1 || shard > shards)
    throw HostError(fmt::format("--shard takes I/N, with I from 1 to N, not '{}'", options.shard));

  std::vector<ReplayResult> chosen;
  std::set<fs::path> seen;
  for (const std::string& path : options.paths) {
    for (const fs::path& replay : replays_in(path)) {
      if (seen.insert(fs::weakly_canonical(replay)).second && (seen.size() - 1) % shards == shard - 1)
        chosen.push_back({replay.string()});
    }
  }
  return chosen;
}

/// In a process of its own, since a process has one GL context, and a crash must fail only one replay.
void play_replay(ReplayResult& result, const TestOptions& options) {
  std::vector<std::string> command{(program_folder() / "phame-play").string(), "--headless"};
  if (options.update) command.emplace_back("--update");
  command.insert(command.end(), {"--", result.path});
  const double began = clock_seconds();
  ChildProcess::Outcome outcome = ChildProcess(command).finish(options.timeout_seconds);
  result.seconds = clock_seconds() - began;
  result.output = std::move(outcome.output);
  result.errors = std::move(outcome.errors);
  if (outcome.status == 0) return;

  result.unusable = outcome.status == unusable_status && !result.errors.empty();
  if (outcome.timed_out) {
    result.errors +=
        fmt::format("it had not ended after {} s; does an until or await lack a timeout?\n", options.timeout_seconds);
  } else if (outcome.signal != 0) {
    result.errors += fmt::format("the player was ended by signal {}\n", outcome.signal);
  } else if (result.errors.empty()) {
    result.errors = fmt::format("the game quit with status {}\n", outcome.status);
  }
  result.failure = result.errors.substr(0, result.errors.find('\n', 1));
}

void print_result(const ReplayResult& result, std::size_t done, std::size_t total) {
  const bool passed = result.failure.empty();
  const std::string word = passed ? "ok  " : "FAIL";
  fmt::print("[{}/{}] {} ", done, total, takes_color(stdout) ? in_ink(word, passed ? Ink::green : Ink::red) : word);
  print_output(fmt::format("{} ({:.2f} s)\n{}", result.path, result.seconds, passed ? "" : result.output));
  print_errors(result.errors);
}

}  // namespace

int test_command(const TestOptions& options) {
  std::vector<ReplayResult> results = choose_replays(options);
  std::atomic<std::size_t> next = 0;
  std::mutex printing;
  std::size_t done = 0;
  const auto work = [&] {
    for (std::size_t mine = next++; mine < results.size(); mine = next++) {
      play_replay(results[mine], options);
      const std::scoped_lock lock(printing);
      print_result(results[mine], ++done, results.size());
    }
  };
  in_parallel(options.jobs, work);

  const auto passed = std::ranges::count(results, "", &ReplayResult::failure);
  fmt::print("{} passed, {} failed\n", passed, std::ssize(results) - passed);
  if (!options.junit.empty()) {
    const std::string problem = write_file(options.junit, junit_report(results));
    if (!problem.empty()) throw HostError(fmt::format("cannot write '{}': {}", options.junit, problem));
  }
  if (std::ranges::any_of(results, &ReplayResult::unusable)) return unusable_status;
  return passed == std::ssize(results) ? 0 : 1;
}

}  // namespace phame

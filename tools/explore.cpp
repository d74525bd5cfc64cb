#include <fmt/core.h>

#include <atomic>
#include <map>
#include <mutex>

#include "base/progress.hpp"
#include "commands.hpp"
#include "compile/compiler.hpp"
#include "in_parallel.hpp"
#include "platform/clock.hpp"
#include "platform/host_error.hpp"
#include "platform/interrupts.hpp"
#include "platform/program.hpp"
#include "runtime/explore/coverage.hpp"
#include "runtime/explore/explorer.hpp"
#include "runtime/explore/shrinking.hpp"
#include "runtime/replays/recorder.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

constexpr double shrinking_seconds = 20;
/// What a game decides as it starts varies only with its seed.
constexpr double share_for_new_seeds = 0.25;

class Exploration {
 public:
  explicit Exploration(const ExploreOptions& options) : options_(options), next_seed_(first_seed_) {}

  int run() {
    if (const Game game = open(0, false); !game.running()) {
      print_errors(game.errors());
      return game.status();
    }
    catch_interrupts();
    deadline_ = clock_seconds() + options_.seconds;
    progress_.begin("ticks played", 0);
    in_parallel(options_.jobs, [this] { work(); });
    list_steps();
    if (failure_) return record_failure();
    fmt::print("No error in {} ticks of {} seeds.\n", ticks_, next_seed_ - first_seed_);
    return 0;
  }

 private:
  [[nodiscard]] Game open(std::uint64_t seed, bool counts_steps) const {
    return {options_.scene, {.seed = seed, .overrides = options_.overrides}, {.counts_steps = counts_steps}};
  }

  [[nodiscard]] bool goes_on() const { return !has_failed_ && !interrupted() && clock_seconds() < deadline_; }

  void work() {
    Game game = open(next_seed_++, true);
    Explorer explorer(loaded(game));
    const double began = clock_seconds();
    double spent_on_new_seeds = 0;
    do {
      play(game, explorer);
      const double now = clock_seconds();
      if (!goes_on() || spent_on_new_seeds > (now - began) * share_for_new_seeds) continue;
      Game other = open(next_seed_++, true);
      Explorer briefly(loaded(other));
      play(other, briefly);
      note_steps(other);
      spent_on_new_seeds += clock_seconds() - now;
    } while (goes_on());
    note_steps(game);
  }

  static Game& loaded(Game& game) {
    if (!game.running()) throw HostError("the game's files have changed, and no longer load:\n" + game.errors());
    return game;
  }

  void play(Game& game, Explorer& explorer) {
    const std::uint64_t before = explorer.ticks_played();
    if (!explorer.play_stretch([this] { return goes_on(); }) && !has_failed_.exchange(true)) {
      const double deadline = clock_seconds() + shrinking_seconds;
      failing_seed_ = game.session().origin.seed;
      failure_ =
          shrink_failure(game, explorer.beginning(), [&] { return !interrupted() && clock_seconds() < deadline; });
    }
    const std::scoped_lock lock(mutex_);
    ticks_ += explorer.ticks_played() - before;
    progress_.advance(explorer.ticks_played() - before);
  }

  void note_steps(const Game& game) {
    const std::scoped_lock lock(mutex_);
    for (CountedStep& step : steps_of(game)) {
      CountedStep& known = steps_.try_emplace({step.file, step.line, step.column}, step).first->second;
      known.has_run = known.has_run || step.has_run;
    }
  }

  void list_steps() const {
    std::size_t run = 0;
    for (const auto& [place, step] : steps_) {
      run += step.has_run ? 1 : 0;
      if (!step.has_run)
        print_output(fmt::format("{}:{}:{}: never ran: {}\n", step.file, step.line, step.column, step.text));
    }
    fmt::print("{} of {} steps ran.\n", run, steps_.size());
  }

  int record_failure() {
    Game game = open(failing_seed_, false);
    Recorder recorder(loaded(game).session(), options_.output);
    for (std::span<const Cue> left = failure_->cues; game.running() && game.next_tick() <= failure_->tick;) {
      left = game.session().apply_due(left);
      if (!game.running()) break;
      recorder.before_tick();
      game.step();
      recorder.after_tick();
    }
    recorder.finish();
    print_errors(game.errors());
    if (!recorder.problem().empty())
      throw HostError(fmt::format("cannot write '{}': {}", options_.output, recorder.problem()));
    if (game.errors().empty()) throw HostError("the game failed, but not when its input was played again");
    fmt::print("'{}' leads to this error: {} inputs in {} ticks.\n", options_.output, failure_->cues.size(),
               game.tick());
    return 1;
  }

  const ExploreOptions& options_;
  double deadline_ = 0;
  std::uint64_t first_seed_ = options_.seed.value_or(0);
  std::atomic<std::uint64_t> next_seed_;
  std::atomic<bool> has_failed_ = false;
  /// Written by the one who set `has_failed_`.
  std::uint64_t failing_seed_ = 0;
  std::optional<FailingPlay> failure_;

  std::mutex mutex_;
  std::uint64_t ticks_ = 0;
  Progress progress_{print_errors, std::chrono::seconds(5)};
  std::map<std::tuple<std::string, int, int>, CountedStep> steps_;
};

}  // namespace

int explore_command(const ExploreOptions& options) {
  if (is_replay(options.scene)) throw HostError("explore takes a scene, not a replay");
  if (!is_replay(options.output)) throw HostError("the name of a replay ends in .replay.yaml");
  return Exploration(options).run();
}

}  // namespace phame

#include "debug/timeline.hpp"

#include <algorithm>
#include <utility>

#include "platform/clock.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

/// Each holds a whole world.
constexpr std::size_t most_moments = 32;

}  // namespace

Timeline::Timeline(Playthrough& playthrough)
    : playthrough_(playthrough), moments_{{0, playthrough.game().snapshot()}} {}

std::uint64_t Timeline::furthest() const { return std::max(furthest_, playthrough_.game().tick()); }

void Timeline::catch_up() {
  furthest_ = furthest();
  // A replay brings its own.
  if (!std::exchange(is_live_, false) || playthrough_.is_replay()) return;
  const std::span<const Cue> cues = playthrough_.game().session().cues;
  cues_.assign(cues.begin(), cues.end());
}

bool Timeline::seek(std::uint64_t goal, double deadline) {
  catch_up();
  Game& game = playthrough_.game();
  const auto& [follows, nearest] = *std::prev(moments_.upper_bound(goal + 1));
  if (game.next_tick() > goal + 1 || follows > game.next_tick()) game.restore(*nearest);

  const std::uint64_t first_unheard =
      std::max(game.next_tick(), game.session().cues.empty() ? 0 : game.session().cues.back().tick + 1);
  std::span<const Cue> left(std::ranges::lower_bound(cues_, first_unheard, {}, &Cue::tick), cues_.end());
  while (game.running() && game.next_tick() <= goal) {
    left = game.session().apply_due(left);
    if (game.running()) playthrough_.step_again();
    if (game.running() && game.next_tick() % ticks_between_moments_ == 0) keep_moment();
    if (clock_seconds() > deadline) break;
  }
  return !game.running() || game.next_tick() > goal;
}

void Timeline::keep_moment() {
  const Game& game = playthrough_.game();
  if (!moments_.contains(game.next_tick())) moments_.emplace(game.next_tick(), game.snapshot());
  if (moments_.size() <= most_moments) return;
  ticks_between_moments_ *= 2;
  std::erase_if(moments_, [this](const auto& moment) { return moment.first % ticks_between_moments_ != 0; });
}

std::string Timeline::reload() {
  const bool was_live = is_live_;
  catch_up();
  std::unique_ptr<Game> fresh = playthrough_.load_again();
  if (!fresh->running()) {
    is_live_ = was_live;
    return fresh->errors();
  }
  moments_ = {{0, fresh->snapshot()}};
  playthrough_.replace_game(std::move(fresh));
  return {};
}

void Timeline::branch_off() {
  if (std::exchange(is_live_, true)) return;
  furthest_ = playthrough_.game().tick();
  moments_.erase(moments_.upper_bound(furthest_ + 1), moments_.end());
}

}  // namespace phame

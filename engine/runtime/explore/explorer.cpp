#include "runtime/explore/explorer.hpp"

#include <algorithm>

#include "runtime/explore/random_player.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

/// Apart from the game's own streams.
constexpr std::uint64_t explorer_stream = 1000;
/// Each holds a whole world.
constexpr std::size_t most_moments = 64;
constexpr std::uint64_t shortest_stretch = 60;
/// A moment that only lies far into the game is tried less than one that has just reached a new step.
constexpr std::uint64_t uses_of_a_plain_moment = 3;

}  // namespace

Explorer::Explorer(Game& game)
    : game_(game), random_(game.session().origin.seed, explorer_stream), beginning_(game.snapshot()) {
  game.start();
  if (game.errors().empty()) keep_moment(0);
}

void Explorer::keep_moment(std::uint64_t uses) {
  if (moments_.size() == most_moments)
    moments_.erase(std::ranges::max_element(moments_.begin() + 1, moments_.end(), {}, &Moment::uses));
  moments_.push_back({game_.snapshot(), uses});
}

Explorer::Moment& Explorer::pick_moment() {
  if (random_.below(8) == 0) return moments_.front();
  Moment& one = moments_[random_.below(moments_.size())];
  Moment& other = moments_[random_.below(moments_.size())];
  return one.uses <= other.uses ? one : other;
}

bool Explorer::play_stretch(const std::function<bool()>& goes_on) {
  if (moments_.empty()) return false;
  Moment& from = pick_moment();
  ++from.uses;
  game_.restore(*from.snapshot);
  RandomPlayer player(game_, random_);
  for (std::uint64_t left = shortest_stretch << random_.below(7); left > 0 && game_.running() && goes_on(); --left) {
    const std::size_t steps_before = game_.session().steps_run.size();
    player.play();
    game_.step();
    ++ticks_played_;
    if (game_.running() && game_.session().steps_run.size() > steps_before) keep_moment(0);
  }
  if (game_.running() && random_.below(4) == 0) keep_moment(uses_of_a_plain_moment);
  // Its defers are steps too.
  game_.quit();
  return game_.errors().empty();
}

}  // namespace phame

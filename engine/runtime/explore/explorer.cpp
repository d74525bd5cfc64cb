#include "runtime/explore/explorer.hpp"

#include <algorithm>
#include <utility>

#include "runtime/session.hpp"

namespace phame {
namespace {

/// Apart from the game's own streams.
constexpr std::uint64_t explorer_stream = 1000;
constexpr std::uint64_t shortest_stretch = 60;
/// A stretch that keeps finding new values goes on, up to this.
constexpr std::uint64_t longest_stretch = 4000;
constexpr std::uint64_t ticks_between_looks = 10;

/// Each holds a whole world, so a large one gets fewer.
std::size_t most_moments_of(const World& world) {
  return std::clamp<std::size_t>(400'000 / world.nodes.end(), 16, 400);
}

}  // namespace

Explorer::Explorer(Game& game)
    : game_(game), random_(game.session().origin.seed, explorer_stream), beginning_(game.snapshot()) {
  game.start();
  if (!game.errors().empty()) return;
  start_ = std::make_shared<const Moment>(Moment{game.snapshot(), 0, {}});
  frontier_.emplace(random_, most_moments_of(*game.session().world));
}

bool Explorer::play_stretch(const std::function<bool()>& goes_on) {
  if (!start_) return false;
  const Session& session = game_.session();
  if (std::exchange(scenes_of_controls_, session.program.scenes.size()) != session.program.scenes.size())
    controls_ = grouped_controls(game_);
  std::shared_ptr<const Moment> from = random_.below(16) != 0 ? frontier_->pick() : nullptr;
  if (!from) from = start_;
  game_.restore(*from->snapshot);
  frontier_->begin_stretch();
  frontier_->note(traits_of(*session.world), game_.tick(), {});

  RandomPlayer player(game_, random_, controls_, from->habits);
  std::shared_ptr<const Moment> kept;
  const Frontier::Keeper keeper = [&] {
    if (!kept || kept->tick != game_.tick())
      kept = std::make_shared<const Moment>(Moment{game_.snapshot(), game_.tick(), player.habits()});
    return kept;
  };
  // Some are long, for what takes a while to come and shows no sign before.
  std::uint64_t length = random_.below(32) == 0 ? longest_stretch : shortest_stretch << random_.below(4);
  for (std::uint64_t played = 1; played <= length && game_.running() && goes_on(); ++played) {
    const std::size_t steps_before = session.steps_run.size();
    player.play();
    game_.step();
    ++ticks_played_;
    if (!game_.running()) break;
    bool is_new = session.steps_run.size() > steps_before;
    if (is_new) frontier_->note_new_step(keeper);
    if (played % ticks_between_looks == 0) is_new |= frontier_->note(traits_of(*session.world), game_.tick(), keeper);
    if (is_new) length = std::clamp(played + shortest_stretch, length, longest_stretch);
  }
  // Its defers are steps too.
  game_.quit();
  return game_.errors().empty();
}

}  // namespace phame

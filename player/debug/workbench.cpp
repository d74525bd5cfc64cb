#include "debug/workbench.hpp"

#include <fmt/core.h>

#include <utility>

#include "platform/clock.hpp"
#include "platform/program.hpp"
#include "runtime/explore/coverage.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

constexpr double seconds_between_looks = 0.03;
/// So long a frame may spend on seeking, and the window still answers.
constexpr double seeking_seconds = 0.25;

}  // namespace

Workbench::Workbench(Playthrough& playthrough) : playthrough_(playthrough), timeline_(playthrough) {
  time_.can_rewind = !playthrough.options().record;
  if (playthrough.options().debug) overlay().panel_open = true;
}

bool Workbench::is_playing() const { return !time_.paused && !time_.goal && playthrough_.game().running(); }

bool Workbench::holds_window() const {
  const Game& game = playthrough_.game();
  const bool is_of_interest = !game.errors().empty() || !is_live_;
  return !game.running() && is_of_interest && (playthrough_.options().watch || panel_open());
}

bool Workbench::take_key(InputId key) {
  const std::uint64_t tick = playthrough_.game().tick();
  if (key == find_button("f12") && !controls_of(playthrough_.game()).contains(key)) {
    overlay().panel_open = !panel_open();
  } else if (key == find_button("f8") && panel_open()) {
    time_.step_back(tick);
  } else if (key == find_button("f9") && panel_open()) {
    time_.paused = !time_.paused;
  } else if (key == find_button("f10") && panel_open()) {
    time_.step(tick);
  } else {
    return false;
  }
  return true;
}

void Workbench::take_input(PlayerActions& actions, const Viewport& viewport) {
  if (overlay_) overlay_->take_input(actions, viewport);
  for (const InputEvent& event : actions.input) {
    if (event.kind == InputEvent::Kind::down && take_key(event.input)) continue;
    held_back_.push_back(event);
    pass_input_on();
  }
}

void Workbench::pass_input_on() {
  // A game that is catching up after an edit is about to play on, and must not miss a tap.
  if (time_.goal && !time_.paused) return;
  for (const InputEvent& event : std::exchange(held_back_, {})) {
    if (event.kind == InputEvent::Kind::up && !hands_.is_down(event.input)) continue;
    if (is_playing()) go_live();
    is_live_ = is_playing();
    hands_.take(event);
    if (is_live_ && !playthrough_.is_replay()) playthrough_.game().feed(event);
  }
}

bool Workbench::reload_if_changed() {
  if (!playthrough_.options().watch || clock_seconds() < next_look_) return false;
  next_look_ = clock_seconds() + seconds_between_looks;
  if (!playthrough_.take_file_change()) return false;
  const Game& game = playthrough_.game();
  // A game that ended short of the moment is given another try at reaching it.
  const std::uint64_t moment = game.running() ? time_.goal.value_or(game.tick()) : timeline_.furthest();
  load_errors_ = timeline_.reload();
  print_errors(load_errors_.empty() ? fmt::format("reloaded at tick {}\n", moment) : load_errors_);
  if (load_errors_.empty()) time_.goal = moment;
  return true;
}

void Workbench::go_live() {
  if (std::exchange(is_live_, true)) return;
  timeline_.branch_off();
  if (playthrough_.is_replay()) return;
  Game& game = playthrough_.game();
  for (const InputEvent& event : DeviceState(game.session().cues).events_to(hands_)) game.feed(event);
}

Workbench::Turn Workbench::take_turn(std::uint32_t due) {
  // Nothing may stay paused or slow with no panel to say so.
  if (!panel_open()) time_ = {.goal = time_.goal, .can_rewind = time_.can_rewind};
  Turn turn{.jumped = reload_if_changed()};
  const Game& game = playthrough_.game();
  if (time_.goal > timeline_.furthest() && game.tick() == timeline_.furthest()) {
    turn.ticks = game.running() ? 1 : 0;
    time_.goal.reset();
  } else if (time_.goal) {
    turn.jumped = true;
    is_live_ = false;
    const bool arrived = timeline_.seek(std::min(*time_.goal, timeline_.furthest()), clock_seconds() + seeking_seconds);
    if (!game.running() || (arrived && *time_.goal == game.tick())) time_.goal.reset();
  } else if (is_playing()) {
    turn.ticks = due;
  }
  if (turn.ticks > 0) go_live();
  pass_input_on();
  return turn;
}

std::string Workbench::message() const {
  const Game& game = playthrough_.game();
  if (!load_errors_.empty() || !holds_window()) return load_errors_;
  return game.errors().empty() ? fmt::format("The game ends at tick {}.", game.tick()) : game.errors();
}

void Workbench::draw(const Overlay::Costs& costs, Pixels drawable) {
  time_.furthest = timeline_.furthest();
  const std::string shown = message();
  // Once it is made it is always drawn, since only so does it learn that the pointer has left it.
  if (overlay_ || !shown.empty()) overlay().draw(playthrough_.game(), time_, costs, shown, drawable);
}

}  // namespace phame

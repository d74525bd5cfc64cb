#include "phame/loop.hpp"

#include <chrono>
#include <utility>

#include "render/pose_history.hpp"
#include "render/viewport.hpp"
#include "runtime/frame_pacer.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

/// For costs, which are real whatever the host's clock says.
class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace

struct Loop::State {
  Game* game;
  Ports ports;
  bool has_started = false;
  bool is_over = false;
  /// Whether the sound port is keeping up with the game.
  bool is_heard = false;
  FramePacer pacer{};
  PlayerActions actions{};
  PoseHistory history{};
  /// Whether `history` is of the tick before the last.
  bool has_history = false;
};

Loop::Loop(Game& game, const Ports& ports) : state_(std::make_unique<State>(State{&game, ports})) {}
Loop::~Loop() = default;

Game& Loop::game() const { return *state_->game; }

bool Loop::play_frame() {
  State& state = *state_;
  if (state.is_over || !game().session().world) return false;
  // A game may be replaced within a frame, so the one that has failed is known only afterwards.
  try {
    const bool is_first = !std::exchange(state.has_started, true);
    if (is_first) start();
    // Its renderer has found it unusable.
    state.is_over = game().next_tick() == 0 && is_first;
    if (state.is_over) return false;
    // Without a clock every tick is drawn, tick 0 too.
    state.is_over = !(is_first && state.ports.clock == nullptr) && !stays_open();
    state.is_over ? finish() : play_due_frame(is_first);
  } catch (...) {
    state.is_over = true;
    game().session().try_drawing([] { throw; });
  }
  return !state.is_over;
}

void Loop::start() {
  const Ports& ports = state_->ports;
  if (ports.display != nullptr) game().fit_to(ports.display->drawable());
  // Opening a device can take a moment, which is better spent before the game than in it.
  if (ports.sound != nullptr && game().has_sounds()) ports.sound->open();
  if (ports.renderer != nullptr) ports.renderer->prepare(game().view());
  if (game().next_tick() != 0 || !game().running()) return;
  state_->is_heard = true;
  play_tick();
}

void Loop::play_due_frame(bool is_first) {
  const Ports& ports = state_->ports;
  const Stopwatch frame;
  FramePlan plan{.ticks = is_first ? 0U : 1U, .blend = 1};
  if (ports.clock != nullptr) {
    const DisplayPort::Refresh refresh = ports.display != nullptr ? ports.display->refresh() : DisplayPort::Refresh{};
    plan = state_->pacer.begin_frame(ports.clock->now(),
                                     {game().tick_rate() * speed(), refresh.per_second, refresh.is_awaited});
  }
  poll();
  const std::uint32_t due = take_turn(plan.ticks);
  follow_sound();

  const double polled = frame.seconds();
  Costs costs{.ticks = play_ticks(due)};
  const double ticked = frame.seconds();
  if (ports.display != nullptr) ports.display->follow(game().window());
  const bool is_drawn = draw(is_playing() ? plan.blend : 1);
  costs.frame = frame.seconds();
  costs.update = ticked - polled;
  costs.render = is_drawn ? costs.frame - ticked : 0;
  if (is_drawn && ports.display != nullptr) {
    ports.display->present();
    costs.frame = frame.seconds();
  }
  end_frame(costs);
  if (ports.clock != nullptr) ports.clock->rest_until(plan.rest_until);
}

void Loop::poll() {
  const Ports& ports = state_->ports;
  PlayerActions& actions = state_->actions;
  if (ports.input != nullptr) ports.input->poll(game(), actions);
  if (is_playing()) {
    if (actions.toggle_fullscreen) game().set_fullscreen(!game().window().fullscreen);
    if (ports.display != nullptr) game().fit_to(ports.display->drawable());
  }
  if (ports.input == nullptr) return;
  take_input(actions);
  if (actions.close) game().quit();
  // The list keeps its storage.
  actions.input.clear();
  actions = {.input = std::move(actions.input)};
}

void Loop::take_input(PlayerActions& actions) {
  if (game().is_replay()) return;
  for (InputEvent& event : actions.input) game().feed(std::move(event));
}

void Loop::jump_to(Game& game) {
  State& state = *state_;
  state.game = &game;
  state.has_history = false;
  if (state.ports.renderer != nullptr) state.ports.renderer->forget();
  if (std::exchange(state.is_heard, false) && state.ports.sound != nullptr) state.ports.sound->stop_all();
}

void Loop::follow_sound() {
  SoundPort* sound = state_->ports.sound;
  if (sound == nullptr || state_->is_heard == is_playing()) return;
  state_->is_heard = is_playing();
  state_->is_heard ? sound->play(game().sounds_playing()) : sound->stop_all();
}

std::uint32_t Loop::play_ticks(std::uint32_t due) {
  const bool blends = state_->ports.clock != nullptr && state_->ports.renderer != nullptr;
  std::uint32_t played = 0;
  for (; played < due && goes_on(); ++played) {
    if (blends && played + 1 == due) state_->history.capture(game().view());
    play_tick();
  }
  if (due > 0) state_->has_history = blends && played == due;
  return played;
}

void Loop::play_tick() {
  const Ports& ports = state_->ports;
  step();
  if (ports.renderer != nullptr) ports.renderer->keep_up(game().view());
  if (ports.sound != nullptr && state_->is_heard) ports.sound->play(game().sound_commands());
  if (ports.input != nullptr && !game().is_replay() && !game().copied_text().empty())
    ports.input->set_clipboard(game().copied_text());
}

bool Loop::draw(double blend) {
  const DisplayPort* display = state_->ports.display;
  if (state_->ports.renderer == nullptr || (display != nullptr && !display->is_visible())) return false;
  const Extent drawable = display != nullptr ? display->drawable() : Extent(whole_pixels(game().window().size));
  state_->ports.renderer->show({game().view(), drawable, state_->has_history ? &state_->history : nullptr, blend});
  return true;
}

}  // namespace phame

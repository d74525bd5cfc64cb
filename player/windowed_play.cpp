#include "debug/workbench.hpp"
#include "platform/clock.hpp"
#include "platform/frame_pacer.hpp"
#include "platform/interrupts.hpp"
#include "platform/sound_device.hpp"
#include "platform/window.hpp"
#include "playthrough.hpp"
#include "render/pose_history.hpp"
#include "world/world_view.hpp"

namespace phame {
namespace {

class WindowedPlay {
 public:
  explicit WindowedPlay(Playthrough& playthrough)
      : playthrough_(playthrough), window_(game().window(), game().fullscreen()) {}

  void run() {
    resize_stage();
    // Opening the device can take a moment, which is better spent before the game than in it.
    if (game().has_sounds()) sound_.open();
    renderer_->compile_shaders(game().view());
    playthrough_.start([this]() -> Renderer& { return *renderer_; });
    renderer_->keep_up(game().view());
    sound_.play(game().sound_commands());
    while (playthrough_.goes_on() || (workbench_.holds_window() && !is_closed_ && !interrupted())) play_frame();
    playthrough_.finish(&*renderer_, window_.drawable());
  }

 private:
  [[nodiscard]] Game& game() { return playthrough_.game(); }

  void play_frame() {
    const double began = clock_seconds();
    FrameRates rates = window_.rates();
    rates.ticks_per_second *= workbench_.speed();
    const FramePlan plan = pacer_.begin_frame(began, rates);
    take_actions(window_.poll());
    const Workbench::Turn turn = workbench_.take_turn(plan.ticks);
    follow_turn(turn);

    const double polled = clock_seconds();
    const std::uint32_t ticks = play_ticks(turn.ticks);
    const double update_seconds = clock_seconds() - polled;
    if (ticks > 0) costs_.update_ms = 1000 * update_seconds / ticks;

    window_.follow(game().window(), game().fullscreen());
    if (!window_.minimised()) draw(workbench_.is_playing() ? plan.blend : 1);
    if (ticks > 0) playthrough_.record_frame(update_seconds / ticks, clock_seconds() - began - update_seconds);
    sleep_until(plan.rest_until);
  }

  void take_actions(PlayerActions& actions) {
    if (workbench_.is_playing()) {
      if (actions.toggle_fullscreen) game().set_fullscreen(!game().fullscreen());
      resize_stage();
    }
    workbench_.take_input(actions, fit_stage(game().window(), window_.drawable()));
    is_closed_ = is_closed_ || actions.close;
    if (actions.close) game().quit();
  }

  void follow_turn(const Workbench::Turn& turn) {
    if (turn.jumped) {
      // What it has kept is of another moment, or another game.
      renderer_.emplace(GlContext::find_function);
      has_history_ = false;
    }
    if (is_heard_ && (turn.jumped || !workbench_.is_playing())) {
      sound_.stop_all();
      is_heard_ = false;
    }
    if (!is_heard_ && workbench_.is_playing()) {
      sound_.play(game().sounds_playing());
      is_heard_ = true;
    }
  }

  void resize_stage() {
    if (game().window().scale != ScaleMode::expand || playthrough_.is_replay()) return;
    game().resize_stage(fit_stage(game().window(), window_.drawable()).stage_size);
  }

  /// Returns how many it played.
  std::uint32_t play_ticks(std::uint32_t due) {
    std::uint32_t played = 0;
    for (; played < due && playthrough_.goes_on(); ++played) {
      if (played + 1 == due) history_.capture(game().view());
      playthrough_.step();
      renderer_->keep_up(game().view());
      if (is_heard_) sound_.play(game().sound_commands());
    }
    if (due > 0) has_history_ = played == due;
    return played;
  }

  void draw(double blend) {
    const double began = clock_seconds();
    renderer_->show(game().view(), window_.drawable(), has_history_ ? &history_ : nullptr, blend);
    costs_.render_ms = 1000 * (clock_seconds() - began);
    costs_.draw_calls = renderer_->draw_calls();
    workbench_.draw(costs_, window_.drawable());
    window_.context().present();
    // Waiting for the GPU costs the overlap with the next frame, so only a measured run does.
    if (playthrough_.options().stats) renderer_->finish();
  }

  Playthrough& playthrough_;
  Window window_;
  SoundDevice sound_;
  std::optional<Renderer> renderer_{GlContext::find_function};
  Workbench workbench_{playthrough_};
  Overlay::Costs costs_;
  bool is_closed_ = false;
  /// Whether the sound device is keeping up with the game.
  bool is_heard_ = true;
  FramePacer pacer_;
  PoseHistory history_;
  /// Whether `history_` is of the tick before the last.
  bool has_history_ = false;
};

}  // namespace

void play_in_window(Playthrough& playthrough) { WindowedPlay(playthrough).run(); }

}  // namespace phame

#include "platform/clock.hpp"
#include "platform/frame_pacer.hpp"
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
      : playthrough_(playthrough), game_(playthrough.game()), window_(game_.window(), game_.fullscreen()) {}

  void run() {
    resize_stage();
    // Opening the device can take a moment, which is better spent before the game than in it.
    if (game_.has_sounds()) sound_.open();
    renderer_.compile_shaders(game_.view());
    playthrough_.start([this]() -> Renderer& { return renderer_; });
    renderer_.keep_up(game_.view());
    sound_.play(game_.sound_commands());
    while (playthrough_.goes_on()) play_frame();
    playthrough_.finish(&renderer_, window_.drawable());
  }

 private:
  void play_frame() {
    const double began = clock_seconds();
    const FramePlan plan = pacer_.begin_frame(began, window_.rates());
    take_actions(window_.poll());

    const double polled = clock_seconds();
    const std::uint32_t ticks = play_ticks(plan.ticks);
    const double update_seconds = clock_seconds() - polled;

    window_.follow(game_.window(), game_.fullscreen());
    if (!window_.minimised()) draw(plan.blend);
    if (ticks > 0) playthrough_.record_frame(update_seconds / ticks, clock_seconds() - began - update_seconds);
    sleep_until(plan.rest_until);
  }

  void take_actions(const PlayerActions& actions) {
    if (actions.toggle_fullscreen) game_.set_fullscreen(!game_.fullscreen());
    resize_stage();
    if (!playthrough_.is_replay()) {
      for (const InputEvent& event : actions.input) game_.feed(event);
    }
    if (actions.close) game_.quit();
  }

  void resize_stage() {
    if (game_.window().scale != ScaleMode::expand || playthrough_.is_replay()) return;
    game_.resize_stage(fit_stage(game_.window(), window_.drawable()).stage_size);
  }

  /// Returns how many it played.
  std::uint32_t play_ticks(std::uint32_t due) {
    std::uint32_t played = 0;
    for (; played < due && playthrough_.goes_on(); ++played) {
      if (played + 1 == due) history_.capture(game_.view());
      playthrough_.step();
      renderer_.keep_up(game_.view());
      sound_.play(game_.sound_commands());
    }
    if (due > 0) has_history_ = played == due;
    return played;
  }

  void draw(double blend) {
    renderer_.draw(game_.view(), window_.drawable(), has_history_ ? &history_ : nullptr, blend);
    renderer_.present();
    window_.context().present();
    // Waiting for the GPU costs the overlap with the next frame, so only a measured run does.
    if (playthrough_.options().stats) renderer_.finish();
  }

  Playthrough& playthrough_;
  Game& game_;
  Window window_;
  SoundDevice sound_;
  Renderer renderer_{GlContext::find_function};
  FramePacer pacer_;
  PoseHistory history_;
  /// Whether `history_` is of the tick before the last.
  bool has_history_ = false;
};

}  // namespace

void play_in_window(Playthrough& playthrough) { WindowedPlay(playthrough).run(); }

}  // namespace phame

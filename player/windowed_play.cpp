#include <cstdint>

#include "debug/workbench.hpp"
#include "phame/desktop.hpp"
#include "phame/loop.hpp"
#include "platform/clock.hpp"
#include "platform/interrupts.hpp"
#include "playthrough.hpp"

namespace phame {
namespace {

/// The loop of any host, with the author's workbench between it and the game.
class WindowedPlay final : public Loop {
 public:
  WindowedPlay(Playthrough& playthrough, Desktop& desktop)
      : Loop(playthrough.game(), desktop.ports()),
        playthrough_(playthrough),
        display_(*desktop.ports().display),
        renderer_(desktop.renderer()) {
    playthrough.draw_with([this]() -> GlRenderer& { return renderer_; });
    renderer_.after_world.emplace_back([this](const PassTarget& target) { draw_overlay(target); });
  }

 private:
  bool goes_on() override { return playthrough_.goes_on(); }
  bool stays_open() override { return goes_on() || (workbench_.holds_window() && !is_closed_ && !interrupted()); }
  [[nodiscard]] bool is_playing() const override { return workbench_.is_playing(); }
  [[nodiscard]] double speed() const override { return workbench_.speed(); }
  void step() override { playthrough_.step(); }

  void take_input(PlayerActions& actions) override {
    workbench_.take_input(actions, game().viewport(display_.drawable()));
    is_closed_ = is_closed_ || actions.close;
  }

  std::uint32_t take_turn(std::uint32_t due) override {
    const Workbench::Turn turn = workbench_.take_turn(due);
    if (turn.jumped) jump_to(playthrough_.game());
    return turn.ticks;
  }

  void draw_overlay(const PassTarget& target) {
    if (!target.is_screen) return;
    const double began = clock_seconds();
    shown_costs_.draw_calls = renderer_.draw_calls();
    workbench_.draw(shown_costs_, target.viewport.drawable);
    overlay_seconds_ = clock_seconds() - began;
  }

  void end_frame(const Costs& costs) override {
    if (costs.render > 0) shown_costs_.render_ms = 1000 * (costs.render - overlay_seconds_);
    if (costs.ticks > 0) shown_costs_.update_ms = 1000 * costs.update / costs.ticks;
    // Waiting for the GPU costs the overlap with the next frame, so only a measured run does.
    if (!playthrough_.options().stats) return;
    const double began = clock_seconds();
    renderer_.finish();
    if (costs.ticks > 0)
      playthrough_.record_frame(costs.update / costs.ticks, costs.frame - costs.update + clock_seconds() - began);
  }

  void finish() override {
    playthrough_.finish(display_.drawable(), [this] { return renderer_.draw_calls(); });
  }

  Playthrough& playthrough_;
  DisplayPort& display_;
  GlRenderer& renderer_;
  Workbench workbench_{playthrough_};
  Overlay::Costs shown_costs_;
  double overlay_seconds_ = 0;
  bool is_closed_ = false;
};

}  // namespace

void play_in_window(Playthrough& playthrough) {
  Desktop desktop(playthrough.game());
  WindowedPlay(playthrough, desktop).run();
}

}  // namespace phame

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "phame/loop.hpp"
#include "platform/gl_context.hpp"
#include "platform/program.hpp"
#include "platform/shader_check.hpp"
#include "playthrough.hpp"
#include "render/render_textures.hpp"
#include "runtime/session.hpp"
#include "video_writer.hpp"

namespace phame {
namespace {

Pixels picture_size(const Game& game) { return whole_pixels(game.window().size); }

/// Stands in for a window. It opens GL only when something is to be drawn.
class Offscreen final : public RendererPort {
 public:
  Offscreen(Game& game, const PlayOptions& options) : game_(game), renders_(options.render) {
    if (options.render || options.video || options.screenshot) renderer();
  }

  GlRenderer& renderer() { return (gl_ ? *gl_ : gl_.emplace(picture_size(game_))).renderer; }
  [[nodiscard]] std::uint32_t draw_calls() const { return gl_ ? gl_->renderer.draw_calls() : 0; }

  void prepare(const WorldView& view) override { gl_ ? gl_->renderer.prepare(view) : check_shaders(game_); }

  void keep_up(const WorldView& view) override {
    if (!renders_ && (gl_ || (game_.session().program.takes_screenshots && any_accumulates(view))))
      renderer().keep_up(view);
  }

  /// Does all that a window's frame does, so that it takes as long.
  void show(const Frame& frame) override {
    if (!renders_) return;
    gl_->context.discard_events();
    gl_->renderer.show(frame);
    gl_->context.present();
    gl_->renderer.finish();
  }

 private:
  struct Gl {
    explicit Gl(Pixels size) : context(GlContext::offscreen(size)) {}

    GlContext context;
    GlRenderer renderer{GlContext::find_function};
  };

  Game& game_;
  bool renders_;
  std::optional<Gl> gl_;
};

class HeadlessPlay final : public Loop {
 public:
  HeadlessPlay(Playthrough& playthrough, Offscreen& screen, VideoWriter* video)
      : Loop(playthrough.game(), {.renderer = &screen}), playthrough_(playthrough), screen_(screen), video_(video) {
    const std::optional<std::uint64_t>& ticks = playthrough.options().ticks;
    progress_.begin("rendering frames", ticks ? *ticks + 1 : 0);
  }

 private:
  bool goes_on() override { return playthrough_.goes_on(); }
  void step() override { playthrough_.step(); }

  void end_frame(const Costs& costs) override {
    if (costs.ticks > 0) playthrough_.record_frame(costs.update, playthrough_.options().render ? costs.render : 0);
    if (video_ == nullptr || (costs.ticks == 0 && game().tick() > 0)) return;
    screen_.renderer().draw({game().view(), video_->size()});
    video_->add_tick(screen_.renderer().read_pixels(), game().sound_commands(), game().tick_rate());
    progress_.advance();
  }

  void finish() override {
    if (video_ != nullptr) video_->finish();
    playthrough_.finish(picture_size(game()), [this] { return screen_.draw_calls(); });
  }

  Playthrough& playthrough_;
  Offscreen& screen_;
  VideoWriter* video_;
  Progress progress_{print_errors};
};

}  // namespace

void play_headless(Playthrough& playthrough) {
  Game& game = playthrough.game();
  std::optional<VideoWriter> video;
  if (const auto& path = playthrough.options().video) video.emplace(*path, picture_size(game), game.tick_rate());
  Offscreen screen(game, playthrough.options());
  playthrough.draw_with([&screen]() -> GlRenderer& { return screen.renderer(); });
  HeadlessPlay(playthrough, screen, video ? &*video : nullptr).run();
}

}  // namespace phame

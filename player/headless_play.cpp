#include <optional>

#include "base/progress.hpp"
#include "platform/clock.hpp"
#include "platform/gl_context.hpp"
#include "platform/program.hpp"
#include "platform/shader_check.hpp"
#include "playthrough.hpp"
#include "render/render_textures.hpp"
#include "video_writer.hpp"
#include "world/world_view.hpp"

namespace phame {
namespace {

Pixels picture_size(const Game& game) { return whole_pixels(game.window().size); }

/// Stands in for a window.
struct Screen {
  explicit Screen(const Game& game) : context(GlContext::offscreen(picture_size(game))) {}

  /// Does all that a window's frame does, so that it takes as long.
  void show(const Game& game) {
    context.discard_events();
    renderer.show(game.view(), picture_size(game));
    context.present();
    renderer.finish();
  }

  GlContext context;
  Renderer renderer{GlContext::find_function};
};

}  // namespace

void play_headless(Playthrough& playthrough) {
  const Game& game = playthrough.game();
  const bool render = playthrough.options().render;
  std::optional<Screen> screen;
  std::optional<VideoWriter> video;
  if (const auto& path = playthrough.options().video) video.emplace(*path, picture_size(game), game.window().tick_rate);
  if (render || video || playthrough.options().screenshot) screen.emplace(game);
  screen ? screen->renderer.compile_shaders(game.view()) : check_shaders(playthrough.game());
  if (!game.running()) return;
  Progress progress(print_errors);
  progress.begin("rendering frames", playthrough.options().ticks ? *playthrough.options().ticks + 1 : 0);
  const auto show = [&] {
    if (!screen && game.takes_screenshots() && any_accumulates(game.view())) screen.emplace(game);
    if (screen) render ? screen->show(game) : screen->renderer.keep_up(game.view());
    if (!video) return;
    screen->renderer.draw(game.view(), video->size());
    video->add_tick(screen->renderer.read_pixels(), game.sound_commands(), game.window().tick_rate);
    progress.advance();
  };

  playthrough.start([&]() -> Renderer& { return (screen ? *screen : screen.emplace(game)).renderer; });
  show();
  while (playthrough.goes_on()) {
    const double began = clock_seconds();
    playthrough.step();
    const double updated = clock_seconds();
    show();
    playthrough.record_frame(updated - began, render ? clock_seconds() - updated : 0);
  }
  if (video) video->finish();
  playthrough.finish(screen ? &screen->renderer : nullptr, picture_size(game));
}

}  // namespace phame

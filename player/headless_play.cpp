#include <optional>

#include "platform/clock.hpp"
#include "platform/gl_context.hpp"
#include "playthrough.hpp"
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
    renderer.draw(game.view(), picture_size(game));
    renderer.present();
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
  if (render || playthrough.options().screenshot) screen.emplace(game);

  playthrough.start();
  if (render) screen->show(game);
  while (playthrough.goes_on()) {
    const double began = clock_seconds();
    playthrough.step();
    const double updated = clock_seconds();
    if (render) screen->show(game);
    playthrough.record_frame(updated - began, render ? clock_seconds() - updated : 0);
  }
  playthrough.finish(screen ? &screen->renderer : nullptr, picture_size(game));
}

}  // namespace phame

#include "platform/shader_check.hpp"

#include "phame/game.hpp"
#include "phame/gl_renderer.hpp"
#include "platform/gl_context.hpp"
#include "platform/host_error.hpp"
#include "runtime/session.hpp"

namespace phame {

void check_shaders(Game& game) {
  if (!game.running() || !game.session().has_shaders()) return;
  try {
    game.session().try_drawing([&game] {
      const GlContext context = GlContext::offscreen();
      GlRenderer(GlContext::find_function).prepare(game.view());
    });
  } catch (const HostError&) {
    return;
  }
}

}  // namespace phame

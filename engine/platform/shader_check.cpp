#include "platform/shader_check.hpp"

#include "gl/glsl_error.hpp"
#include "gl/renderer.hpp"
#include "platform/gl_context.hpp"
#include "platform/host_error.hpp"
#include "runtime/game.hpp"
#include "world/world_view.hpp"

namespace phame {

void check_shaders(Game& game) {
  if (!game.running() || !game.has_shaders()) return;
  try {
    const GlContext context = GlContext::offscreen();
    Renderer(GlContext::find_function).compile_shaders(game.view());
  } catch (const GlslError& error) {
    game.fail(error);
  } catch (const HostError&) {
    return;
  }
}

}  // namespace phame

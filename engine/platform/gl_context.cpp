#include "platform/gl_context.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <string>
#include <string_view>

#include "platform/host_error.hpp"

namespace phame {
namespace {

[[noreturn]] void fail_without_gl() {
  throw HostError(fmt::format(
      "cannot start OpenGL 3.3 ({}); check the graphics driver (on Debian: libgl1, libegl1 and libgl1-mesa-dri)",
      SDL_GetError()));
}

/// Without a display SDL falls back, silently, on a driver that shows nothing.
bool driver_shows_windows(std::string_view driver) {
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

/// SDL's drivers in its own order, as a list for its hint. Wayland is left out where nothing says how to reach it,
/// because its library would complain on stderr.
std::string drivers_worth_trying() {
  const auto is_set = [](const char* name) { return SDL_getenv(name) != nullptr && *SDL_getenv(name) != '\0'; };
  const bool has_wayland = is_set("XDG_RUNTIME_DIR") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
  std::string list;
  for (int i = 0; i < SDL_GetNumVideoDrivers(); ++i) {
    const std::string_view driver = SDL_GetVideoDriver(i);
    if (driver != "wayland" || has_wayland) list.append(list.empty() ? "" : ",").append(driver);
  }
  return list;
}

}  // namespace

GlContext::Video::Video(Place place) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (place == Place::offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail_without_gl();
    return;
  }
  // The player's own SDL_VIDEODRIVER outranks this.
  SDL_SetHint(SDL_HINT_VIDEODRIVER, drivers_worth_trying().c_str());
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || !driver_shows_windows(SDL_GetCurrentVideoDriver())) {
    SDL_Quit();
    throw HostError("there is no display to open a window on; use --headless to run without one");
  }
}

GlContext::Video::~Video() { SDL_Quit(); }

GlContext GlContext::offscreen(glm::ivec2 size) { return {Place::offscreen, size}; }

GlContext GlContext::on_display() { return {Place::display, {1, 1}}; }

GlContext::GlContext(Place place, glm::ivec2 size)
    : video_(place), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  // SDL's defaults are 3, 3 and 2 bits of colour, and a depth buffer that nothing here would use.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

  window_.reset(
      SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) fail_without_gl();
  context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) fail_without_gl();
}

void* GlContext::find_function(const char* name) { return SDL_GL_GetProcAddress(name); }

void GlContext::discard_events() const {
  SDL_PumpEvents();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

void GlContext::present() const { SDL_GL_SwapWindow(window_.get()); }

}  // namespace phame

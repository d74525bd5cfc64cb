#include "platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <glm/common.hpp>
#include <memory>
#include <string>
#include <utility>

namespace phame {

Window::Window(const WindowRequest& request) : context_(GlContext::on_display()) {
  // Otherwise the click that brings the window to the front is lost.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  set_title(request.title);
  resize(request.size);
  set_fullscreen(request.fullscreen);
  SDL_ShowWindow(context_.window());
  set_vsync(request.vsync);
  read_refresh_rate();
}

void Window::follow(const WindowRequest& request) {
  if (request.title != title_) set_title(request.title);
  if (request.vsync != vsync_) set_vsync(request.vsync);
  if (request.fullscreen != fullscreen_) set_fullscreen(request.fullscreen);
  if (request.size != size_) resize(request.size);
}

void Window::poll(const Game& game, PlayerActions& actions) {
  // Looking for pads can take a while, so it waits until the first frame is on the screen.
  if (std::exchange(has_polled_, true) && !pads_) pads_.emplace();

  SDL_PumpEvents();
  Pixels units;
  SDL_GetWindowSize(context_.window(), &units.x, &units.y);
  const Pixels pixels = drawable();
  const PointerMapping mapping{Vec2(pixels) / Vec2(glm::max(units, 1)), game.viewport(pixels), Vec2(units)};

  for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;) {
    // The window may have come to another display.
    if (event.type == SDL_WINDOWEVENT) read_refresh_rate();
    if (pads_) pads_->follow(event);
    translator_.translate(event, mapping, actions);
  }
  for (InputEvent& event : actions.input) {
    if (event.kind != InputEvent::Kind::paste) continue;
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    if (text) event.text = text.get();
  }
}

void Window::set_clipboard(std::string_view text) { SDL_SetClipboardText(std::string(text).c_str()); }

Extent Window::drawable() const {
  Pixels size;
  SDL_GL_GetDrawableSize(context_.window(), &size.x, &size.y);
  return glm::max(size, 1);
}

bool Window::is_visible() const {
  return (SDL_GetWindowFlags(context_.window()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

void Window::set_title(std::string_view title) {
  title_ = title;
  SDL_SetWindowTitle(context_.window(), title_.c_str());
}

void Window::resize(Vec2 size) {
  size_ = size;
  SDL_Window* window = context_.window();
  if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0) return;
  const int display = std::max(0, SDL_GetWindowDisplayIndex(window));
  if (SDL_Rect room; SDL_GetDisplayUsableBounds(display, &room) == 0) {
    size *= std::min({1.0, room.w / size.x, room.h / size.y});
  }
  const Pixels units = whole_pixels(size);
  SDL_SetWindowSize(window, units.x, units.y);
  const int centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  SDL_SetWindowPosition(window, centre, centre);
}

void Window::set_vsync(bool vsync) {
  vsync_ = vsync;
  vsync_works_ = SDL_GL_SetSwapInterval(vsync ? 1 : 0) == 0 && vsync;
}

void Window::set_fullscreen(bool fullscreen) {
  fullscreen_ = fullscreen;
  SDL_SetWindowFullscreen(context_.window(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::read_refresh_rate() {
  SDL_DisplayMode mode;
  // A rate of 0 means that the display does not say.
  if (SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(context_.window()), &mode) == 0 && mode.refresh_rate > 0) {
    refresh_rate_ = mode.refresh_rate;
  }
}

}  // namespace phame

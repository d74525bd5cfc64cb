#include "phame/desktop.hpp"

#include <utility>

#include "platform/clock.hpp"
#include "platform/save_folder.hpp"
#include "platform/sound_device.hpp"
#include "platform/window.hpp"

namespace phame {

struct Desktop::Parts final : ClockPort {
  explicit Parts(const Game& game) : window(game.window()) {}

  double now() override { return clock_seconds(); }
  void rest_until(double seconds) override { sleep_until(seconds); }

  // The window's end shuts all of SDL down.
  Window window;
  SoundDevice sound;
  GlRenderer renderer{GlContext::find_function};
};

Desktop::Desktop(const Game& game) : parts_(std::make_unique<Parts>(game)) {}
Desktop::~Desktop() = default;

Ports Desktop::ports() { return {parts_.get(), &parts_->window, &parts_->window, &parts_->renderer, &parts_->sound}; }
GlRenderer& Desktop::renderer() { return parts_->renderer; }
void* Desktop::find_gl_function(const char* name) { return GlContext::find_function(name); }

std::unique_ptr<SaveStore> open_save_folder(std::filesystem::path folder) {
  return std::make_unique<SaveFolder>(std::move(folder));
}

}  // namespace phame

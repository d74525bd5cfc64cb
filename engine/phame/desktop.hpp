#pragma once

#include <filesystem>
#include <memory>

#include "phame/gl_renderer.hpp"
#include "phame/ports.hpp"
#include "phame/save_store.hpp"

namespace phame {

/// All five ports as `phame-play` has them: the system's clock, a window with its keys, pointer and pads, OpenGL and
/// the sound device. There is one at a time. It throws `std::runtime_error` where there is no display or no OpenGL.
///
///     Desktop desktop(game);
///     Loop(game, desktop.ports()).run();
class Desktop {
 public:
  explicit Desktop(const Game& game);
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  [[nodiscard]] Ports ports();
  [[nodiscard]] GlRenderer& renderer();
  /// A `GlLoader` for its context, which is current, for a host's own passes.
  static void* find_gl_function(const char* name);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Where this user's games each have a folder.
std::filesystem::path user_saves_folder();
/// Saves as files in one folder, which is made when the first is written.
std::unique_ptr<SaveStore> open_save_folder(std::filesystem::path folder);

}  // namespace phame

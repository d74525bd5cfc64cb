#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/geometry.hpp"

namespace phame {

class Compiler;
class Saves;
struct Scene;
struct World;

/// Each slot's file, by the slot's name. Copies share the bytes. A slot that was found missing has null.
using SlotFiles = std::map<std::string, std::shared_ptr<const std::string>>;

/// Does what `save_state` and `load_state` have asked for. A failure is an event for the stage.
struct SlotServer {
  /// In order, up to one that waits for a change of scene. What their events ask for is left for later.
  void serve();

  std::optional<World>& world;
  Compiler& compiler;
  Saves& saves;
  /// All that the run has written.
  SlotFiles& files;
  /// What it found in the store before that. A recording holds these, and a run that is played again finds the same.
  SlotFiles& files_from_store;
  std::function<Vec2(const Scene&)> stage_size;

 private:
  /// These give the reason for a failure, else nothing.
  std::string save(const std::string& slot);
  std::string load(const std::string& slot);
};

}  // namespace phame

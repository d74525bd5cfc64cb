#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "compile/program/program.hpp"
#include "schema/engine_globals.hpp"
#include "world/bodies/bodies.hpp"
#include "world/canvas/canvases.hpp"
#include "world/clocks.hpp"
#include "world/effects/effects.hpp"
#include "world/events/events.hpp"
#include "world/events/pointing.hpp"
#include "world/input/input_state.hpp"
#include "world/interpreter/interpreter.hpp"
#include "world/models/models.hpp"
#include "world/movement/path_finder.hpp"
#include "world/movement/platforms.hpp"
#include "world/nodes/construction.hpp"
#include "world/nodes/instances.hpp"
#include "world/particles/emitters.hpp"
#include "world/pictures/clips.hpp"
#include "world/run_error.hpp"
#include "world/saving/lasting_values.hpp"
#include "world/scheduler/coroutines.hpp"
#include "world/scheduler/scheduler.hpp"
#include "world/scheduler/untils.hpp"
#include "world/solids/overlaps3d.hpp"
#include "world/solids/ray_caster.hpp"
#include "world/solids/space3d.hpp"
#include "world/space/cameras.hpp"
#include "world/space/overlap_index.hpp"
#include "world/space/space.hpp"
#include "world/spent.hpp"
#include "world/state/collector.hpp"
#include "world/tilemaps/map_children.hpp"
#include "world/tilemaps/tilemaps.hpp"
#include "world/tweens/binds.hpp"
#include "world/tweens/tweens.hpp"
#include "world/ui/ui.hpp"
#include "world/values/heap.hpp"
#include "world/voices/sounds.hpp"

namespace phame {

/// The simulation: all of a game's state, and the parts that work on it. It knows no window, device or file.
///
/// A copy is a snapshot. Its parts still point to the original, so it is of use only to be copied back to that address;
/// no part may therefore hold a pointer into another's vectors from one tick to the next.
struct World {
  /// What scripts have asked to happen at the end of the tick.
  struct Requests {
    struct Scene {
      /// As it was written; empty to restart.
      std::optional<std::string> file;
      SourceLocation at;
    };

    struct Screenshot {
      std::string name;
      double tolerance;
      SourceLocation at;
    };

    struct SaveSlot {
      std::string name;
      bool loads;
      /// A change of scene was asked for before it, and comes first.
      bool after_scene;
    };

    std::optional<int> quit;
    std::optional<Scene> scene;
    std::vector<Screenshot> screenshots;
    std::vector<SaveSlot> slots;
    /// For the clipboard. It lasts until the next tick begins.
    std::string copied;
  };

  World(const Program& code, std::uint64_t seed, std::function<void(std::string_view)> printer);

  /// Makes the scene's nodes and values, and queues its scripts. The stage must be empty.
  void build_scene(std::uint32_t index, Vec2 stage_size);
  /// All of that which is not nodes, values or scripts.
  void enter_scene(std::uint32_t index, Vec2 stage_size);
  /// Cancels the scene's coroutines, and runs their defers.
  void end_scripts();
  /// Ends the scene, and empties the stage.
  void clear_scene();
  /// Forgets what the tick has used of its limits.
  void renew_limits();
  /// Advances the clock, and runs phases 1 to 5. `before_input` is for the events of a host.
  void advance(const std::function<void()>& before_input);
  /// Phase 6.
  void settle();
  /// Runs what has been queued since phase 6, so that every coroutine waits.
  void finish_tick();
  /// Copies the clocks and the pointer to the globals that scripts read.
  void publish();

  /// Call it when nodes may have moved, or sets have been compacted, with no index being told.
  void invalidate_indexes();
  /// For a copy, which has no indexes to watch its nodes.
  void forget_indexes();
  /// For a world that has taken the place of another. `heard` are the voices that the mixer knows of.
  void take_over(Voices heard);

  [[nodiscard]] bool is_paused(ClockKind clock) const {
    return clock == ClockKind::game && globals[engine_global::paused].flag();
  }
  /// A tween that overshoots may take the variable below 0.
  [[nodiscard]] double time_scale() const { return std::max(globals[engine_global::time_scale].number, 0.0); }
  [[nodiscard]] double dt(ClockKind clock) const {
    return (clock == ClockKind::game ? time_scale() : 1) / clocks.tick_rate;
  }
  [[nodiscard]] const NodeClass& class_of(NodeId node) const { return program.classes[nodes.record(node).class_id]; }

  const Program& program;
  const Scene* scene = nullptr;
  std::function<void(std::string_view)> print;
  Spent spent;
  Requests requests;

  SlotArena arena;
  Heap heap;
  std::vector<Slot> globals;
  Clocks clocks;
  Random random;

  NodeStore nodes;
  /// The same node in every scene.
  NodeId stage = 0;
  /// Owns a replay's coroutines. It is on the real clock, and in no scene.
  NodeId outsider = 0;
  Instances instances;
  Tilemaps tilemaps{nodes, heap, program, clocks};
  Space space;
  Cameras cameras;
  Overlaps overlaps;
  Space3d space3d;
  Overlaps3d overlaps3d{nodes, space3d};
  RayCaster rays{space3d};
  Emitters emitters;
  InputState input;
  std::vector<InputNotice> input_notices;
  std::vector<AimedClick> aimed_clicks;
  /// What a replay's script has simulated in this tick, for a recording.
  std::vector<InputState::Queued> replay_input;
  std::vector<NodeId> found_nodes;

  Coroutines coroutines{*this};
  Scheduler scheduler{*this, coroutines};
  Untils untils{*this};
  Events events{*this};
  Drivers drivers;
  Tweens tweens{*this};
  Binds binds{*this};
  Canvases canvases{*this};
  Sounds sounds{*this};
  Effects effects{*this};
  Clips clips{*this};
  Ui ui{*this};
  MapChildren map_children{*this};
  Models models{*this};
  LastingValues lasting{*this};
  Platforms platforms{*this};
  Bodies bodies{*this};
  PathFinder path_finder;
  Construction construction{*this};
  Interpreter interpreter{*this};
  Collector collector{*this};
};

}  // namespace phame

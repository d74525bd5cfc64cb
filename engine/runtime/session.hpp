#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "compile/compiler.hpp"
#include "phame/game.hpp"
#include "runtime/host/host_calls.hpp"
#include "runtime/inspector.hpp"
#include "runtime/replays/playback.hpp"
#include "runtime/saves.hpp"
#include "runtime/slots.hpp"
#include "world/world.hpp"
#include "world/world_view.hpp"

namespace phame {

/// What only an author's tools ask of a game.
struct ToolOptions {
  /// Expressions for `print_results`.
  std::vector<std::string> results{};
  /// Given this, a replay's checkpoints and pictures are replaced where they differ, and it is told of each file.
  std::function<void(const std::filesystem::path&)> update{};
  /// Refuses a replay whose script does what a recording could not hold.
  bool to_record = false;
  /// For `Session::steps_run`. It slows the game.
  bool counts_steps = false;
  /// What `load_state` finds in place of the store's slots, until the game saves over them.
  SlotFiles slots{};
};

/// What a run starts from. With its cues, that decides all that follows.
struct RunOrigin {
  std::filesystem::path scene;
  std::uint64_t seed = 0;
  std::vector<std::string> overrides;
  /// A YAML mapping on one line, with the values that the game does not declare.
  std::string saved = "{}";
  /// The slots that it has found already there. They are added as it loads them.
  SlotFiles slots = {};
};

struct RunProgress {
  /// All that has reached the game from outside, in order.
  std::vector<Cue> cues;
  /// What native functions are to give in the next tick, as a recording has it, and how many have been taken.
  std::vector<Cue> answers;
  std::size_t answers_taken = 0;
  SlotFiles slots;
  std::uint64_t tick = 0;
  std::uint32_t scene = 0;
  std::optional<Vec2> host_stage_size;
  CoroutineId replay = 0;
  bool running = true;
  int status = 0;
  std::vector<Diagnostic> failure;
  /// The same as text.
  std::string errors;
};

/// All that changes as a game is played.
struct Game::Snapshot : RunProgress {
  /// There is none if the game could not be loaded.
  std::optional<World> world;
  /// Every replay has one, if only an empty one.
  std::optional<Playback> playback;
};

/// The inside of a `Game`, which the author's tools may reach: the overlay, the recorder and the explorer.
struct Session : Game::Snapshot {
  static constexpr int run_failed = 1;
  static constexpr int unusable = 2;

  // Loading and ending: session.cpp.

  Session(const std::filesystem::path& path, GameOptions given, ToolOptions given_by_tools);
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Runs part of the game, which a run-time error ends.
  void play(const std::function<void()>& part);
  /// Ends the game with the mistakes in it that a renderer throws. False if there was one.
  bool try_drawing(const std::function<void()>& drawing);
  void fail(int final_status, const Diagnostics& mistakes);
  void fail(const Diagnostic& mistake);
  /// In place of playing: whether they are read in a possible order shows only by working them out.
  void check_initial_values();
  /// Prints the values of `ToolOptions::results`.
  void print_results();
  void restore(const Game::Snapshot& snapshot);

  [[nodiscard]] std::uint64_t next_tick() const { return world->scene != nullptr ? tick + 1 : 0; }
  /// The current scene's; it changes with `goto`.
  [[nodiscard]] const WindowSettings& window() const { return program.scenes[scene].window; }
  /// Between ticks, each reading of the world may take all of `limits::effort`.
  void start_reading() const;
  [[nodiscard]] const WorldView& view() const;
  [[nodiscard]] Inspector inspector() { return {*world, sources}; }
  /// Whether it has GLSL, which only a renderer can check.
  [[nodiscard]] bool has_shaders() const { return !program.shaders.empty(); }

  // Ticks and changes of scene: session_ticks.cpp.

  void build_scene();
  /// Plays the next tick, which may be tick 0.
  void step();

  // Cues and replays: session_cues.cpp.

  /// Notes it for the next tick, and does what is to be done before that.
  void apply(const Cue& cue);
  /// Applies those at the front that the next tick is to see, and returns the rest.
  std::span<const Cue> apply_due(std::span<const Cue> list);
  /// For after the last tick: fails the run if the game has quit while its replay still had an `expect` ahead.
  void judge_replay();
  /// Whether all that a host would give it comes from a file.
  [[nodiscard]] bool plays_recording() const { return playback && playable.replay_file->find("inputs") != nullptr; }

  GameOptions options;
  ToolOptions tool_options;
  Sources sources;
  Diagnostics diagnostics;
  Program program;
  Compiler compiler{program, sources, diagnostics, &options.natives};
  Playable playable;
  RunOrigin origin;
  HostCalls host{*this};
  /// With `ToolOptions::counts_steps`. What has run stays so through `restore`.
  std::unordered_set<std::uint32_t> steps_run;
  /// Scripts are running, so what they call must leave the game alone.
  bool is_playing = false;

 private:
  void compile_results();
  void open_saves();
  void read_slots(const DocNode& recorded);
  bool failed_to_compile();
  void quit(int final_status);

  [[nodiscard]] Vec2 stage_size() const;
  void play_first_tick();
  void change_scene(const World::Requests::Scene& request);
  void serve_slots();
  void check_screenshots();
  void end_tick();

  void note(Cue cue);
  void take(const Cue& cue);
  void take_all(std::span<const Cue> due);
  /// Does the cues of this kind that the tick being played is the first to see.
  void obey_host(Cue::Kind kind);
  void follow_replay();

  std::vector<FunctionId> results_;
  /// How many scenes the program had when they were compiled.
  std::size_t scenes_of_results_ = 0;
  std::optional<Saves> saves_;
  mutable std::optional<WorldView> view_;
};

}  // namespace phame

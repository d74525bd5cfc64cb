#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/pool.hpp"
#include "base/slot.hpp"
#include "schema/limits.hpp"
#include "world/voices/voice_command.hpp"

namespace phame {

class Hasher;
class SlotArena;

namespace limits {
inline constexpr Limit looping_voices{max_voices, "looping sounds at once"};
inline constexpr Limit plays{100'000, "sounds played in one tick"};
}  // namespace limits

/// A voice's slots, counted from `Voices::slots`.
namespace voice_slot {
enum Index : std::uint8_t { volume, pitch, pan, count };
}  // namespace voice_slot

/// A `play` step, with its defaults.
struct Play {
  std::shared_ptr<const Sound> sound;
  /// Stands for the sound and the bus in the state hash, so make it from their names.
  std::uint64_t name_hash = 0;
  double volume = 1;
  double pitch = 1;
  double pan = 0;
  bool looping = false;
  /// An index into `Loudness::buses`.
  std::optional<std::uint32_t> bus{};
  /// Played by a coroutine on the real clock, so no pause holds it.
  bool real_clock = false;
};

/// Where scripts keep the volumes that apply to many voices.
struct Loudness {
  Slot master_volume{1};
  std::span<const Slot> buses{};
};

/// The sounds that are playing, as the simulation knows them. A voice completes by its sound's length and its pitch
/// alone, so a game goes the same whether or not anything is heard. It is plain data, and can be copied.
///
///     const std::uint32_t voice = voices.start({.sound = laser}, arena);       // a `play` step
///     arena.at(voices.slots(voice))[voice_slot::volume] = {0.5};               // an assignment or a tween
///     for (auto done : voices.advance(1.0 / tick_rate, arena)) ...             // phase 2: send `complete`
///     voices.end_tick(arena, {master_volume, bus_volumes}, paused);            // after phase 6, tick 0 too
///     device.play(voices.commands());                                          // the host, after every tick
///
/// A pause holds the voices that were playing before it, except those on the real clock. One that starts in a tick that
/// ends paused is heard, as a pause menu's should be. `time_scale` changes nothing. Values out of range count as the
/// nearest in range (see `VoiceMix`).
class Voices {
 public:
  /// A voice with at most this long to go is left to ring out when its scene ends.
  static constexpr double ring_out_seconds = 5;

  /// Returns the voice, never 0. When `max_voices` are playing, the one nearest its end stops to make room, and is
  /// among the next that complete. Throws `RunError` past the limits above. It may move the arena.
  std::uint32_t start(Play play, SlotArena& arena);
  /// The voice does not complete. Stopping one that has ended does nothing.
  void stop(std::uint32_t voice);
  /// True until it completes or is stopped, held or not.
  [[nodiscard]] bool playing(std::uint32_t voice) const { return voices_[voice].playing; }
  /// The arena offset of its `voice_slot`s. They can be read and written until `sweep` frees the voice.
  [[nodiscard]] std::uint32_t slots(std::uint32_t voice) const { return voices_[voice].slots; }

  /// Moves on by a tick of real time, paused or not. Returns the voices that have completed, in an order that depends
  /// only on what was played; the list is good until the next call.
  std::span<const std::uint32_t> advance(double seconds, const SlotArena& arena);
  /// Reads the slots, and makes this tick's `commands`.
  void end_tick(const SlotArena& arena, const Loudness& loudness, bool paused);
  /// For `goto` and `restart()`, after the old scene's last `end_tick`. Short sounds ring out and the rest stop; none
  /// completes. Every voice is forgotten, and nothing is given back to the arena, which ends with the scene.
  void end_scene();
  /// For `load_state`: becomes a copy of `saved`, and is heard from there after the next `end_tick`.
  void restore(const Voices& saved);

  /// Everything since `forget_commands`, in order.
  [[nodiscard]] std::span<const VoiceCommand> commands() const { return commands_; }
  /// Call it as each tick begins, whether or not a host has read them.
  void forget_commands() { commands_.clear(); }

  /// Adds the voices that are playing.
  void hash(Hasher& hasher, const SlotArena& arena) const;
  /// Adds one voice, ended or not, for a value that refers to it.
  void hash(std::uint32_t voice, Hasher& hasher, const SlotArena& arena) const;

  /// As with the heap: mark every voice that a value, a wait or a tween refers to, then sweep to free the ended rest.
  [[nodiscard]] bool wants_sweep() const { return voices_.live() > sweep_at_; }
  void begin_marking() { marks_.reset(voices_); }
  void mark(std::uint32_t voice) { marks_.mark(voice); }
  void sweep(SlotArena& arena);

 private:
  static constexpr std::size_t fewest_to_sweep = 4096;

  struct Voice {
    std::shared_ptr<const Sound> sound;
    std::uint64_t name_hash = 0;
    std::uint32_t slots = 0;
    std::optional<std::uint32_t> bus;
    bool looping = false;
    bool real_clock = false;
    bool playing = true;
    /// No tick has ended unpaused since it started.
    bool newer_than_pause = true;
    /// The mixer has been told of it.
    bool sent = false;
    /// Seconds into the sound.
    double position = 0;
    /// As of the last `end_tick`.
    VoiceMix mix{};
  };

  void make_room(const SlotArena& arena);
  void silence(std::uint32_t voice);

  Pool<Voice> voices_;
  /// Oldest first.
  std::vector<std::uint32_t> playing_;
  /// Stopped to make room since the last `advance`.
  std::vector<std::uint32_t> displaced_;
  std::vector<std::uint32_t> completed_;
  std::vector<VoiceCommand> commands_;
  std::uint64_t plays_this_tick_ = 0;
  Marks marks_;
  std::size_t sweep_at_ = fewest_to_sweep;
};

}  // namespace phame

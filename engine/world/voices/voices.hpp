#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "assets/sound.hpp"
#include "base/slot.hpp"
#include "phame/sound.hpp"
#include "schema/limits.hpp"

namespace phame {

/// The most voices that play at once.
inline constexpr std::uint32_t max_voices = limits::looping_voices.most;

class Archive;
class Hasher;
class SlotArena;

/// A `play` step.
struct Play {
  /// Not 0, and not that of a voice that is playing.
  std::uint32_t voice = 0;
  /// The arena offset of its `voice_var`s, whose settings may change at any time.
  std::uint32_t vars = 0;
  std::shared_ptr<const Sound> sound;
  /// Stands for the voice, its sound and its bus in the state hash.
  std::uint64_t name_hash = 0;
  bool looping = false;
  /// An index into `Loudness::buses`.
  std::optional<std::uint32_t> bus{};
  /// Played by a coroutine on the real clock, so no pause holds it.
  bool real_clock = false;
  /// The sound, as a slot holds it.
  std::uint32_t asset = 0;
};

/// Where scripts keep the volumes that apply to many voices.
struct Loudness {
  Slot master_volume{1};
  std::span<const Slot> buses{};
};

/// The sounds that are playing, as the simulation knows them. A voice completes by its sound's length and its pitch
/// alone, so a game goes the same whether or not anything is heard. It is plain data, and can be copied.
///
///     voices.start({.voice = id, .vars = vars, .sound = laser}, arena);   // a `play` step
///     for (auto done : voices.advance(1.0 / tick_rate, arena)) ...        // phase 2: send `complete`
///     voices.end_tick(arena, {master_volume, bus_volumes}, paused);       // after phase 6, tick 0 too
///     device.play(voices.commands());                                     // the host, after every tick
///
/// A pause holds the voices that were playing before it, except those on the real clock. One that starts in a tick that
/// ends paused is heard, as a pause menu's should be. `time_scale` changes nothing. Values out of range count as the
/// nearest in range (see `voice_settings`).
class Voices {
 public:
  /// A voice with at most this long to go is left to ring out when its scene ends.
  static constexpr double ring_out_seconds = 5;

  /// When `max_voices` are playing, the one nearest its end stops to make room, and is among the next that complete.
  /// Throws `RunError` past the limits on looping voices and on plays.
  void start(Play play, const SlotArena& arena);
  /// The voice does not complete. Returns whether it was playing.
  bool stop(std::uint32_t voice);

  /// Moves on by a tick of real time, paused or not. Returns the voices that have completed, in an order that depends
  /// only on what was played; the list is good until the next call.
  std::span<const std::uint32_t> advance(double seconds, const SlotArena& arena);
  /// Reads the settings, and makes this tick's `commands`.
  void end_tick(const SlotArena& arena, const Loudness& loudness, bool paused);
  /// For `goto` and `restart()`, after the old scene's last `end_tick`. Short sounds ring out and the rest stop.
  /// Returns the voices that will now never complete.
  std::vector<std::uint32_t> end_scene();
  /// For `load_state`: becomes a copy of `saved`, and is heard from there after the next `end_tick`.
  void restore(const Voices& saved);

  /// Everything since `forget_commands`, in order.
  [[nodiscard]] std::span<const VoiceCommand> commands() const { return commands_; }
  /// What a silent mixer needs to join in.
  [[nodiscard]] std::vector<VoiceCommand> start_commands() const;
  /// Call it as each tick begins, whether or not a host has read them.
  void forget_commands() { commands_.clear(); }

  void hash(Hasher& hasher, const SlotArena& arena) const;
  /// Returns the voices that have not yet ended.
  std::vector<std::uint32_t> describe(Archive& archive, const std::function<void(Archive&, Play&)>& describe_play);

 private:
  struct Voice {
    Play play;
    /// No tick has ended unpaused since it started.
    bool newer_than_pause = true;
    /// The mixer has been told of it.
    bool sent = false;
    /// Seconds into the sound.
    double position = 0;
    /// As of the last `end_tick`.
    VoiceMix mix{};

    [[nodiscard]] VoiceCommand start_command() const;
    [[nodiscard]] double seconds_left() const { return play.sound->seconds() - position; }
  };

  void make_room(const SlotArena& arena);
  void silence(const Voice& voice);

  /// Oldest first.
  std::vector<Voice> playing_;
  /// Stopped to make room since the last `advance`.
  std::vector<std::uint32_t> displaced_;
  std::vector<std::uint32_t> completed_;
  std::vector<VoiceCommand> commands_;
  std::uint64_t plays_this_tick_ = 0;
};

}  // namespace phame

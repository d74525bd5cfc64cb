#include "world/voices/voices.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/hasher.hpp"
#include "world/run_error.hpp"
#include "world/values/slot_arena.hpp"

namespace phame {
namespace {

/// More than adding up two hours of ticks can lose, and less than any sound's frame.
constexpr double rounding_seconds = 1e-6;

double within(Slot slot, double least, double most, double if_not_a_number) {
  return std::isnan(slot.number) ? if_not_a_number : std::clamp(slot.number, least, most);
}

double volume_of(Slot slot) { return within(slot, 0, VoiceMix::max_volume, 0); }
double pitch_of(const Slot* slots) {
  return within(slots[voice_slot::pitch], VoiceMix::min_pitch, VoiceMix::max_pitch, 1);
}

}  // namespace

std::uint32_t Voices::start(Play play, SlotArena& arena) {
  check_limit(++plays_this_tick_, limits::plays);
  if (playing_.size() == max_voices) make_room(arena);

  const std::uint32_t block = arena.allocate(voice_slot::count);
  Slot* values = arena.at(block);
  values[voice_slot::volume] = {play.volume};
  values[voice_slot::pitch] = {play.pitch};
  values[voice_slot::pan] = {play.pan};

  const std::uint32_t voice = voices_.acquire();
  voices_[voice] = {.sound = std::move(play.sound),
                    .name_hash = play.name_hash,
                    .slots = block,
                    .bus = play.bus,
                    .looping = play.looping,
                    .real_clock = play.real_clock};
  playing_.push_back(voice);
  return voice;
}

void Voices::make_room(const SlotArena& arena) {
  std::uint32_t nearest = 0;
  double least_left = std::numeric_limits<double>::infinity();
  for (const std::uint32_t index : playing_) {
    const Voice& voice = voices_[index];
    if (voice.looping) continue;
    const double left = (voice.sound->seconds() - voice.position) / pitch_of(arena.at(voice.slots));
    if (left < least_left) {
      least_left = left;
      nearest = index;
    }
  }
  if (nearest == 0) fail_limit(limits::looping_voices);
  stop(nearest);
  displaced_.push_back(nearest);
}

void Voices::stop(std::uint32_t voice) {
  if (!playing(voice)) return;
  silence(voice);
  voices_[voice].playing = false;
  std::erase(playing_, voice);
}

void Voices::silence(std::uint32_t voice) {
  if (voices_[voice].sent) commands_.push_back({.kind = VoiceCommand::Kind::stop, .voice = voice});
}

std::span<const std::uint32_t> Voices::advance(double seconds, const SlotArena& arena) {
  completed_.swap(displaced_);
  displaced_.clear();
  for (const std::uint32_t index : playing_) {
    Voice& voice = voices_[index];
    if (voice.mix.held) continue;
    const double length = voice.sound->seconds();
    voice.position += seconds * pitch_of(arena.at(voice.slots));
    if (voice.looping) {
      voice.position = std::fmod(voice.position, length);
    } else if (voice.position >= length - rounding_seconds) {
      voice.playing = false;
      completed_.push_back(index);
    }
  }
  std::erase_if(playing_, [this](std::uint32_t voice) { return !playing(voice); });
  return completed_;
}

void Voices::end_tick(const SlotArena& arena, const Loudness& loudness, bool paused) {
  plays_this_tick_ = 0;
  for (const std::uint32_t index : playing_) {
    Voice& voice = voices_[index];
    if (!paused) voice.newer_than_pause = false;
    const Slot* values = arena.at(voice.slots);
    const double bus_volume = voice.bus ? volume_of(loudness.buses[*voice.bus]) : 1;
    const double volume = volume_of(values[voice_slot::volume]) * bus_volume * volume_of(loudness.master_volume);
    const VoiceMix mix{.volume = static_cast<float>(volume),
                       .pitch = static_cast<float>(pitch_of(values)),
                       .pan = static_cast<float>(within(values[voice_slot::pan], -1, 1, 0)),
                       .held = paused && !voice.real_clock && !voice.newer_than_pause};
    if (!voice.sent) {
      const bool has_loop = voice.looping && voice.sound->for_looping;
      commands_.push_back({.kind = VoiceCommand::Kind::start,
                           .voice = index,
                           .mix = mix,
                           .sound = has_loop ? voice.sound->for_looping : voice.sound,
                           .looping = voice.looping,
                           .from = voice.position});
    } else if (mix != voice.mix) {
      commands_.push_back({.kind = VoiceCommand::Kind::change, .voice = index, .mix = mix});
    }
    voice.sent = true;
    voice.mix = mix;
  }
}

void Voices::end_scene() {
  for (const std::uint32_t index : playing_) {
    const Voice& voice = voices_[index];
    const double left = (voice.sound->seconds() - voice.position) / voice.mix.pitch;
    if (voice.looping || voice.mix.held || left > ring_out_seconds) silence(index);
  }
  std::vector<VoiceCommand> commands = std::move(commands_);
  *this = {};
  commands_ = std::move(commands);
}

void Voices::restore(const Voices& saved) {
  for (const std::uint32_t voice : playing_) silence(voice);
  std::vector<VoiceCommand> commands = std::move(commands_);
  *this = saved;
  commands_ = std::move(commands);
  for (const std::uint32_t voice : playing_) voices_[voice].sent = false;
}

void Voices::hash(Hasher& hasher, const SlotArena& arena) const {
  for (const std::uint32_t voice : playing_) hash(voice, hasher, arena);
  for (const std::uint32_t voice : displaced_) hash(voice, hasher, arena);
}

void Voices::hash(std::uint32_t voice, Hasher& hasher, const SlotArena& arena) const {
  const Voice& state = voices_[voice];
  hasher.add(state.name_hash);
  hasher.add(state.position);
  for (const bool flag : {state.playing, state.looping, state.real_clock, state.newer_than_pause}) {
    hasher.add(std::uint64_t{flag});
  }
  for (const Slot slot : std::span(arena.at(state.slots), voice_slot::count)) hasher.add(slot.number);
}

void Voices::sweep(SlotArena& arena) {
  for (const auto* kept : {&playing_, &displaced_, &completed_}) {
    for (const std::uint32_t voice : *kept) mark(voice);
  }
  for (std::uint32_t voice = 1; voice < voices_.end(); ++voice) {
    if (marks_.marked(voice)) continue;
    arena.release(voices_[voice].slots, voice_slot::count);
    voices_[voice].sound.reset();
    voices_.release(voice);
  }
  sweep_at_ = std::max(fewest_to_sweep, 2 * voices_.live());
}

}  // namespace phame

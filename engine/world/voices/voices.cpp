#include "world/voices/voices.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/hasher.hpp"
#include "schema/voice.hpp"
#include "world/run_error.hpp"
#include "world/saving/archive.hpp"
#include "world/values/slot_arena.hpp"

namespace phame {
namespace {

/// More than adding up two hours of ticks can lose, and less than any sound's frame.
constexpr double rounding_seconds = 1e-6;

double in_range(voice_var::Index which, Slot slot) {
  const VoiceSetting& setting = voice_settings[which];
  if (std::isnan(slot.number)) return which == voice_var::volume ? 0 : setting.initial;
  return std::clamp(slot.number, setting.least, setting.most);
}

double setting_of(const Play& play, voice_var::Index which, const SlotArena& arena) {
  return in_range(which, arena.at(play.vars)[which]);
}

}  // namespace

void Voices::start(Play play, const SlotArena& arena) {
  check_limit(++plays_this_tick_, limits::plays);
  if (playing_.size() == max_voices) make_room(arena);
  playing_.push_back({std::move(play)});
}

void Voices::make_room(const SlotArena& arena) {
  std::uint32_t nearest = 0;
  double least_left = std::numeric_limits<double>::infinity();
  for (const Voice& voice : playing_) {
    if (voice.play.looping) continue;
    const double left = voice.seconds_left() / setting_of(voice.play, voice_var::pitch, arena);
    if (left < least_left) {
      least_left = left;
      nearest = voice.play.voice;
    }
  }
  if (nearest == 0) fail_limit(limits::looping_voices);
  stop(nearest);
  displaced_.push_back(nearest);
}

bool Voices::stop(std::uint32_t voice) {
  const auto found = std::ranges::find(playing_, voice, [](const Voice& one) { return one.play.voice; });
  if (found == playing_.end()) return false;
  silence(*found);
  playing_.erase(found);
  return true;
}

void Voices::silence(const Voice& voice) {
  if (voice.sent) commands_.push_back({.kind = VoiceCommand::Kind::stop, .voice = voice.play.voice});
}

std::span<const std::uint32_t> Voices::advance(double seconds, const SlotArena& arena) {
  completed_.swap(displaced_);
  displaced_.clear();
  const auto is_over = [](const Voice& voice) {
    return !voice.mix.held && !voice.play.looping && voice.seconds_left() <= rounding_seconds;
  };
  for (Voice& voice : playing_) {
    if (voice.mix.held) continue;
    voice.position += seconds * setting_of(voice.play, voice_var::pitch, arena);
    if (voice.play.looping) voice.position = std::fmod(voice.position, voice.play.sound->seconds());
    if (is_over(voice)) completed_.push_back(voice.play.voice);
  }
  std::erase_if(playing_, is_over);
  return completed_;
}

VoiceCommand Voices::Voice::start_command() const {
  return {.kind = VoiceCommand::Kind::start,
          .voice = play.voice,
          .mix = mix,
          .sound = play.looping && play.sound->for_looping ? play.sound->for_looping : play.sound,
          .looping = play.looping,
          .from = position};
}

std::vector<VoiceCommand> Voices::start_commands() const {
  std::vector<VoiceCommand> all(playing_.size());
  std::ranges::transform(playing_, all.begin(), &Voice::start_command);
  return all;
}

void Voices::end_tick(const SlotArena& arena, const Loudness& loudness, bool paused) {
  plays_this_tick_ = 0;
  for (Voice& voice : playing_) {
    const Play& play = voice.play;
    if (!paused) voice.newer_than_pause = false;
    const double volume = setting_of(play, voice_var::volume, arena) *
                          (play.bus ? in_range(voice_var::volume, loudness.buses[*play.bus]) : 1) *
                          in_range(voice_var::volume, loudness.master_volume);
    const VoiceMix mix{.volume = static_cast<float>(volume),
                       .pitch = static_cast<float>(setting_of(play, voice_var::pitch, arena)),
                       .pan = static_cast<float>(setting_of(play, voice_var::pan, arena)),
                       .held = paused && !play.real_clock && !voice.newer_than_pause};
    const bool has_changed = std::exchange(voice.mix, mix) != mix;
    if (!std::exchange(voice.sent, true)) {
      commands_.push_back(voice.start_command());
    } else if (has_changed) {
      commands_.push_back({.kind = VoiceCommand::Kind::change, .voice = play.voice, .mix = mix});
    }
  }
}

std::vector<std::uint32_t> Voices::end_scene() {
  std::vector<std::uint32_t> ended = std::exchange(displaced_, {});
  for (const Voice& voice : std::exchange(playing_, {})) {
    const bool is_long = voice.seconds_left() / voice.mix.pitch > ring_out_seconds;
    if (voice.play.looping || voice.mix.held || is_long) silence(voice);
    ended.push_back(voice.play.voice);
  }
  return ended;
}

void Voices::restore(const Voices& saved) {
  for (const Voice& voice : playing_) silence(voice);
  playing_ = saved.playing_;
  displaced_ = saved.displaced_;
  for (Voice& voice : playing_) voice.sent = false;
}

void Voices::hash(Hasher& hasher, const SlotArena& arena) const {
  for (const Voice& voice : playing_) {
    hasher.add(voice.play.name_hash);
    hasher.add(voice.position);
    for (const bool flag : {voice.play.looping, voice.play.real_clock, voice.newer_than_pause}) {
      hasher.add(std::uint64_t{flag});
    }
    for (const Slot slot : std::span(arena.at(voice.play.vars), voice_settings.size())) hasher.add(slot.number);
  }
  if (!displaced_.empty()) hasher.add(std::uint64_t{displaced_.size()});
}

std::vector<std::uint32_t> Voices::describe(Archive& archive,
                                            const std::function<void(Archive&, Play&)>& describe_play) {
  archive.nodes("displaced", displaced_);
  std::vector<std::uint32_t> all = displaced_;
  archive.each("playing", playing_, [&](Archive& item, Voice& voice) {
    describe_play(item, voice.play);
    item.flag("newer_than_pause", voice.newer_than_pause);
    item.number("position", voice.position, 0);
    // The sound may have been cut since.
    voice.position = std::min(voice.position, voice.play.sound->seconds());
    all.push_back(voice.play.voice);
  });
  require_fit(playing_.size() <= max_voices, "too many sounds are playing");
  return all;
}

}  // namespace phame

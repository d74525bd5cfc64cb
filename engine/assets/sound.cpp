#include "assets/sound.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "assets/sound_container.hpp"
#include "assets/sound_reader.hpp"

namespace phame {
namespace {

constexpr std::int64_t frames_at_a_time = 4096;

DecodedSound unusable_sound(std::string problem) { return {.sound = nullptr, .problem = std::move(problem)}; }

/// Reads on to the end, or until `most` frames have been passed.
std::int64_t count_frames(SoundReader& reader, std::int64_t most) {
  std::vector<float> samples(frames_at_a_time * reader.channels());
  std::int64_t count = 0;
  while (count <= most) {
    const std::int64_t frames = reader.read(samples);
    if (frames == 0) break;
    count += frames;
  }
  return count;
}

/// Decoding all of a piece of music would slow every start of the game, so only its end is tried.
bool reaches(SoundReader& reader, std::int64_t frames) {
  const std::int64_t rest = std::min(frames, frames_at_a_time);
  return reader.skip_to(frames - rest) && count_frames(reader, rest) >= rest;
}

}  // namespace

DecodedSound decode_sound(std::string bytes) {
  if (bytes.empty()) return unusable_sound("the file is empty");
  const SoundContainer container = inspect_sound_container(bytes);
  if (!container.problem.empty()) return unusable_sound(container.problem);
  SoundReader reader(bytes);
  if (!reader.problem().empty()) return unusable_sound(reader.problem());
  if (reader.rate() > max_sound_rate) {
    return unusable_sound(
        fmt::format("it has {} samples a second, and the limit is {}", reader.rate(), max_sound_rate));
  }

  Sound sound;
  sound.rate = reader.rate();
  sound.channels = reader.channels();
  const std::int64_t most = std::int64_t{max_sound_seconds} * sound.rate;
  if (const std::optional<std::int64_t> stated = reader.stated_frames()) {
    sound.frames = container.without_padding(*stated);
  } else {
    SoundReader counter(bytes);
    sound.frames = count_frames(counter, most);
  }
  if (sound.frames == 0) return unusable_sound("the file holds no sound");
  if (sound.frames > most)
    return unusable_sound(fmt::format("it is longer than the limit of {} seconds", max_sound_seconds));

  bool whole = false;
  if (sound.seconds() <= max_decoded_seconds) {
    sound.samples.resize(sound.frames * sound.channels);
    whole = reader.read(sound.samples) == sound.frames;
  } else {
    whole = reaches(reader, sound.frames);
    sound.file = std::move(bytes);
  }
  if (!whole) {
    return unusable_sound(
        fmt::format("the file is cut short or damaged: it should last {:.2f} seconds", sound.seconds()));
  }
  return {.sound = std::make_shared<const Sound>(std::move(sound)), .problem = {}};
}

}  // namespace phame

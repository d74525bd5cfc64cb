#include "assets/sound_reader.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <vector>

#include "assets/speakers.hpp"

namespace phame {
namespace {

constexpr sf_count_t frames_in_a_read = 1024;
/// Lossy files and float files pass full scale, which the mixer's limiter handles. Far beyond it lies only damage.
constexpr float loudest_sample = 8;

bool is_mp3(std::string_view bytes) { return bytes.starts_with('\xFF'); }
bool is_flac(std::string_view bytes) { return bytes.starts_with("fLaC"); }

/// Tags hold no sound, and libsndfile loses its place after one when the file is in memory.
std::string_view without_id3_tags(std::string_view bytes) {
  constexpr std::size_t header = 10;
  constexpr unsigned has_footer = 0x10;
  while (bytes.size() >= header && bytes.starts_with("ID3")) {
    std::size_t size = 0;
    for (const char digit : bytes.substr(6, 4)) size = size << 7U | (static_cast<unsigned char>(digit) & 0x7FU);
    size += (static_cast<unsigned char>(bytes[5]) & has_footer) != 0 ? 2 * header : header;
    bytes.remove_prefix(std::min(size, bytes.size()));
  }
  // Taggers leave zeros behind.
  const std::string_view rest = bytes.substr(std::min(bytes.find_first_not_of('\0'), bytes.size()));
  return is_mp3(rest) || is_flac(rest) ? rest : bytes;
}

/// An encoder states an MP3 file's length, if it does, in a first frame that holds no sound.
bool is_mp3_of_unknown_length(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 42);
  return is_mp3(bytes) && start.find("Xing") == std::string_view::npos && start.find("Info") == std::string_view::npos;
}

/// The bytes as libsndfile's virtual file.
struct MemoryFile {
  std::string_view bytes;
  sf_count_t at = 0;

  static MemoryFile& from(void* self) { return *static_cast<MemoryFile*>(self); }
  static sf_count_t size(void* self) { return std::ssize(from(self).bytes); }
  static sf_count_t tell(void* self) { return from(self).at; }

  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    MemoryFile& file = from(self);
    const sf_count_t target = offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.at : size(self));
    if (target < 0) return -1;
    file.at = target;
    if (whence != SEEK_END || !is_mp3(file.bytes)) return target;
    // The MP3 decoder has two uses for the size. It guesses an unknown length from it and the first frame's bit rate,
    // and libsndfile reads no further, so the guess must not fall short. And unless the size is 0, it prints a warning
    // when that is not the stated one.
    constexpr int widest_ratio_of_bit_rates = 40;
    return is_mp3_of_unknown_length(file.bytes) ? size(self) * (widest_ratio_of_bit_rates + 1) : 0;
  }

  static sf_count_t read(void* into, sf_count_t count, void* self) {
    MemoryFile& file = from(self);
    if (file.at >= size(self) || count <= 0) return 0;
    const auto copied = static_cast<sf_count_t>(file.bytes.copy(static_cast<char*>(into), count, file.at));
    file.at += copied;
    return copied;
  }
};

std::string why_not_opened(std::string_view bytes) {
  if (bytes.empty()) return "the file is cut short before its sound begins";
  if (sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT) return "it is not a WAV, Ogg, MP3, FLAC or AIFF file";
  // For MP3 and FLAC, libsndfile's words are about something else, such as a missing file.
  if (is_mp3(bytes) || is_flac(bytes)) return "the file is cut short or damaged";
  std::string_view cause = sf_strerror(nullptr);
  if (cause.ends_with('.')) cause.remove_suffix(1);
  return fmt::format("the file is damaged, or its encoding is not supported ({})", cause);
}

}  // namespace

struct SoundReader::State {
  MemoryFile memory;
  SF_INFO info{};
  std::unique_ptr<SNDFILE, decltype(&sf_close)> file{nullptr, sf_close};
  std::string problem;
  /// One for each of the file's channels, if there are more than two.
  std::vector<SpeakerShare> shares;
  /// Frames as the file has them.
  std::vector<float> raw;

  sf_count_t read_raw(sf_count_t frames) {
    return sf_readf_float(file.get(), raw.data(), std::min(frames, frames_in_a_read));
  }
};

SoundReader::SoundReader(std::string_view bytes) : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.memory.bytes = without_id3_tags(bytes);
  SF_VIRTUAL_IO io{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
  // libsndfile keeps the cause of a failure to open in a global.
  static std::mutex opening;
  const std::scoped_lock lock(opening);
  state.file.reset(sf_open_virtual(&io, SFM_READ, &state.info, &state.memory));
  if (!state.file) {
    state.problem = why_not_opened(state.memory.bytes);
    return;
  }
  state.raw.resize(frames_in_a_read * state.info.channels);
  if (state.info.channels > 2) {
    const bool ogg = (state.info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    state.shares = speaker_shares(state.info.channels, ogg ? SpeakerOrder::vorbis : SpeakerOrder::wav);
  }
}

SoundReader::~SoundReader() = default;
SoundReader::SoundReader(SoundReader&&) noexcept = default;
SoundReader& SoundReader::operator=(SoundReader&&) noexcept = default;

const std::string& SoundReader::problem() const { return state_->problem; }
int SoundReader::rate() const { return state_->info.samplerate; }
int SoundReader::channels() const { return std::min(state_->info.channels, 2); }

std::optional<std::int64_t> SoundReader::stated_frames() const {
  if (state_->info.frames == SF_COUNT_MAX || is_mp3_of_unknown_length(state_->memory.bytes)) return std::nullopt;
  return state_->info.frames;
}

std::int64_t SoundReader::read(std::span<float> samples) {
  State& state = *state_;
  const std::int64_t wanted = std::ssize(samples) / channels();
  std::int64_t done = 0;
  while (done < wanted) {
    const sf_count_t frames = state.read_raw(wanted - done);
    if (frames <= 0) break;
    const std::span raw = std::span(state.raw).first(frames * state.info.channels);
    for (float& sample : raw) sample = std::isfinite(sample) ? std::clamp(sample, -loudest_sample, loudest_sample) : 0;
    const std::span into = samples.subspan(done * channels());
    if (state.shares.empty()) {
      std::ranges::copy(raw, into.begin());
    } else {
      mix_down(raw, state.shares, into);
    }
    done += frames;
  }
  return done;
}

bool SoundReader::skip_to(std::int64_t frame) {
  if (frame == 0) return true;
  if (state_->info.seekable != 0) return sf_seek(state_->file.get(), frame, SEEK_SET) == frame;
  while (frame > 0) {
    const sf_count_t frames = state_->read_raw(frame);
    if (frames <= 0) return false;
    frame -= frames;
  }
  return true;
}

}  // namespace phame

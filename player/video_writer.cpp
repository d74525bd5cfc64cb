#include "video_writer.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <random>
#include <utility>

#include "base/utf8.hpp"
#include "platform/host_error.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

constexpr int sample_rate = 48000;

/// Whatever a name holds, ffmpeg takes this for a file, and not for an option or a protocol.
std::string as_file(const fs::path& path) { return "file:" + path.string(); }

bool is_gif(const fs::path& path) { return to_lower(path.extension().string()) == ".gif"; }

}  // namespace

VideoWriter::Workshop::Workshop(const fs::path& beside)
    : folder(beside.parent_path() / fmt::format(".phame-{:08x}", std::random_device()())) {
  std::error_code error;
  fs::create_directory(folder, error);
  if (error)
    throw HostError(fmt::format("cannot write the video '{}': {}", beside.string(), to_lower(error.message())));
}

VideoWriter::Workshop::~Workshop() {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

VideoWriter::VideoWriter(fs::path path, glm::ivec2 size, double tick_rate)
    : path_(std::move(path)),
      size_(size),
      frame_rate_(tick_rate),
      workshop_(path_),
      mixer_(std::make_unique<Mixer>(sample_rate)),
      sound_file_(workshop_.folder / "sound", std::ios::binary) {
  if (fs::exists(path_) && !fs::is_regular_file(path_)) fail("it is not a regular file");
  // Viewers slow a GIF of more than 50 frames a second. Players of video want even sides, and 4:2:0 with its colours
  // named.
  const char* filters = is_gif(path_) ? "fps=min(source_fps\\,30),split[a][b];[a]palettegen[p];[b][p]paletteuse"
                                      : "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";
  start_ffmpeg({"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt::format("{}x{}", size.x, size.y),
                "-framerate", fmt::format("{}", tick_rate), "-i", "pipe:0", "-vf", filters, "-colorspace", "bt709"},
               draft("silent"));
}

void VideoWriter::add_tick(const Image& frame, std::span<const VoiceCommand> sounds, double tick_rate) {
  elapsed_ += frame_rate_ / tick_rate;
  for (; frames_ < std::llround(elapsed_); ++frames_) {
    if (ffmpeg_->write({reinterpret_cast<const char*>(frame.pixels.data()), frame.pixels.size()})) continue;
    await_ffmpeg();
    fail("ffmpeg stopped reading");
  }

  has_sound_ = has_sound_ || !sounds.empty();
  const long long due = std::llround(elapsed_ / frame_rate_ * sample_rate);
  samples_.resize(2 * (due - std::exchange(sound_frames_, due)));
  mixer_->apply(sounds);
  mixer_->decode_ahead();
  mixer_->render(samples_);
  sound_file_.write(reinterpret_cast<const char*>(samples_.data()), std::ssize(samples_) * 4);
}

void VideoWriter::finish() {
  await_ffmpeg();
  fs::path whole = draft("silent");
  sound_file_.close();
  if (has_sound_ && !is_gif(path_)) {
    if (!sound_file_) fail("its sound could not be stored");
    whole = draft("whole");
    start_ffmpeg(
        {"-i", as_file(draft("silent")), "-f", std::endian::native == std::endian::little ? "f32le" : "f32be", "-ar",
         std::to_string(sample_rate), "-ac", "2", "-i", as_file(workshop_.folder / "sound"), "-c:v", "copy"},
        whole);
    await_ffmpeg();
  }
  std::error_code error;
  fs::rename(whole, path_, error);
  if (error) fail(to_lower(error.message()));
}

fs::path VideoWriter::draft(const char* name) const { return workshop_.folder / (name + path_.extension().string()); }

void VideoWriter::start_ffmpeg(std::vector<std::string> arguments, const fs::path& output) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-nostdin", "-loglevel", "error"});
  arguments.push_back(as_file(output));
  try {
    // Ctrl-C ends the game, and what there is of the video is then finished.
    ffmpeg_.emplace(std::move(arguments), ChildProcess::Interrupts::shut_out);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw HostError("--video needs the program ffmpeg, which is not installed; on Debian: apt install ffmpeg");
  }
}

void VideoWriter::await_ffmpeg() {
  const ChildProcess::Outcome outcome = ffmpeg_->finish();
  if (outcome.status != 0)
    fail(fmt::format("ffmpeg ended with status {}\n{}", outcome.status,
                     outcome.errors.substr(0, outcome.errors.find_last_not_of('\n') + 1)));
}

void VideoWriter::fail(const std::string& cause) const {
  throw HostError(fmt::format("cannot write the video '{}': {}", path_.string(), cause));
}

}  // namespace phame

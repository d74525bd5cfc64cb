#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "phame/image.hpp"
#include "phame/sound.hpp"
#include "platform/child_process.hpp"

namespace phame {

/// Encodes a frame for each tick, and its sound, through ffmpeg. The file is replaced whole, at the end. Failures are
/// thrown as `HostError`.
class VideoWriter {
 public:
  VideoWriter(std::filesystem::path path, glm::ivec2 size, double tick_rate);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// A scene with another tick rate than the first has frames dropped or repeated.
  void add_tick(const Image& frame, std::span<const VoiceCommand> sounds, double tick_rate);
  void finish();

 private:
  /// Beside the file, so that the result can be renamed into place.
  struct Workshop {
    explicit Workshop(const std::filesystem::path& beside);
    ~Workshop();
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    std::filesystem::path folder;
  };

  [[nodiscard]] std::filesystem::path draft(const char* name) const;
  void start_ffmpeg(std::vector<std::string> arguments, const std::filesystem::path& output);
  void await_ffmpeg();
  [[noreturn]] void fail(const std::string& cause) const;

  std::filesystem::path path_;
  glm::ivec2 size_;
  double frame_rate_;
  Workshop workshop_;
  std::optional<ChildProcess> ffmpeg_;
  std::unique_ptr<Mixer> mixer_;
  std::ofstream sound_file_;
  std::vector<float> samples_;
  bool has_sound_ = false;
  /// How long the game has run, in frames of the video.
  double elapsed_ = 0;
  long long frames_ = 0;
  long long sound_frames_ = 0;
};

}  // namespace phame

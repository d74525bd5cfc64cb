#include "platform/sound_device.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <optional>
#include <thread>

#include "phame/sound.hpp"

namespace phame {
namespace {

constexpr int preferred_rate = 48'000;
/// About 11 ms.
constexpr int preferred_frames = 512;
constexpr std::chrono::milliseconds decode_interval{25};

/// Drops what is written to standard error while it lives. ALSA and JACK complain there of each device that they miss.
class QuietErrors {
 public:
  QuietErrors() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~QuietErrors() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }
  QuietErrors(const QuietErrors&) = delete;
  QuietErrors& operator=(const QuietErrors&) = delete;

 private:
  int saved_;
};

}  // namespace

class SoundDevice::Output {
 public:
  Output() {
    SDL_AudioSpec wanted{};
    wanted.freq = preferred_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = preferred_frames;
    wanted.callback = pull;
    wanted.userdata = this;
    SDL_AudioSpec given{};
    {
      const QuietErrors quiet;
      SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
      initialised_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
      // The device's own rate spares the sound a second resampling.
      if (initialised_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    }
    if (!works()) return;
    mixer_.emplace(given.freq);
    decoder_ = std::jthread([this](const std::stop_token& stop) { decode(stop); });
    SDL_PauseAudioDevice(device_, 0);
  }

  ~Output() {
    if (works()) {
      fade_out();
      SDL_CloseAudioDevice(device_);
    }
    if (initialised_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  [[nodiscard]] bool works() const { return device_ != 0; }
  void play(std::span<const VoiceCommand> commands) { mixer_->apply(commands); }
  void stop_all() { mixer_->stop_all(); }

 private:
  static void pull(void* self, Uint8* bytes, int size) {
    static_cast<Output*>(self)->mixer_->render({reinterpret_cast<float*>(bytes), size / sizeof(float)});
  }

  /// On a thread of its own, so that music plays on while the game's thread loads a scene.
  void decode(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any sleep;
    std::unique_lock lock(mutex);
    while (!sleep.wait_for(lock, stop, decode_interval, [&stop] { return stop.stop_requested(); })) {
      mixer_->decode_ahead();
    }
  }

  void fade_out() {
    // The ramp, and the buffers before and after it.
    constexpr std::chrono::milliseconds fade{50};
    if (mixer_->stop_all()) std::this_thread::sleep_for(fade);
  }

  bool initialised_ = false;
  SDL_AudioDeviceID device_ = 0;
  std::optional<Mixer> mixer_;
  std::jthread decoder_;
};

SoundDevice::SoundDevice() = default;
SoundDevice::~SoundDevice() = default;

void SoundDevice::open() {
  if (tried_) return;
  tried_ = true;
  output_ = std::make_unique<Output>();
  if (!output_->works()) output_.reset();
}

void SoundDevice::stop_all() {
  if (output_) output_->stop_all();
}

void SoundDevice::play(std::span<const VoiceCommand> commands) {
  if (!commands.empty()) open();
  if (output_) output_->play(commands);
}

}  // namespace phame

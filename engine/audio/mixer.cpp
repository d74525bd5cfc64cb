#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

#include "audio/channel.hpp"
#include "audio/limiter.hpp"
#include "audio/stream.hpp"
#include "phame/sound.hpp"
#include "world/voices/voices.hpp"

namespace phame {
namespace {

/// A stream starts with this much decoded, to last until `decode_ahead` is next called.
constexpr double first_seconds = 0.25;
/// A voice holds its channel a little longer than the simulation holds the voice, and a scene's last sounds ring on
/// into the next. A sound that finds no channel is not heard.
constexpr std::size_t channel_count = 4 * max_voices;

}  // namespace

struct Mixer::State {
  /// A channel that the game's thread has handed over, with its voice, or 0 when it has none.
  struct Busy {
    Channel* channel;
    std::uint32_t voice;
  };

  explicit State(int frames_a_second) : rate(frames_a_second), limiter(rate) {}

  void start(const VoiceCommand& command) {
    const auto free = std::ranges::find_if_not(channels, &Channel::sounding);
    if (free == channels.end()) return;
    Channel& channel = *free;
    // It may have ended since `apply` began.
    std::erase_if(busy, [&channel](const Busy& one) { return one.channel == &channel; });

    Playhead playhead(command.sound, command.looping, command.from, rate);
    if (const std::shared_ptr<Stream>& stream = playhead.stream()) {
      stream->fill(static_cast<std::int64_t>(first_seconds * command.sound->rate * command.mix.pitch));
      const std::scoped_lock lock(streams_mutex);
      streams.push_back(stream);
    }
    busy.push_back({&channel, command.voice});
    channel.start(std::move(playhead), command.mix, rate);
  }

  void mix_block() {
    block = {};
    for (Channel& channel : channels) {
      if (channel.sounding()) channel.add_to(block, tools);
    }
    limiter.process(block);
    frames_taken = 0;
  }

  int rate;
  std::array<Channel, channel_count> channels;
  /// The game's thread's.
  std::vector<Busy> busy;

  /// Between the game's thread and the decoding one, and never held while decoding.
  std::mutex streams_mutex;
  std::vector<std::weak_ptr<Stream>> streams;

  // The device's thread's.
  PlayheadTools tools;
  Limiter limiter;
  StereoBlock block;
  int frames_taken = block_frames;
};

Mixer::Mixer(int rate) : state_(std::make_unique<State>(rate)) {}
Mixer::~Mixer() = default;

void Mixer::apply(std::span<const VoiceCommand> commands) {
  std::vector<State::Busy>& all = state_->busy;
  std::erase_if(all, [](const State::Busy& busy) {
    if (busy.channel->sounding()) return false;
    busy.channel->clear();
    return true;
  });

  for (const VoiceCommand& command : commands) {
    if (const auto busy = std::ranges::find(all, command.voice, &State::Busy::voice); busy != all.end()) {
      switch (command.kind) {
        case VoiceCommand::Kind::start: busy->voice = 0; break;
        case VoiceCommand::Kind::change: busy->channel->change(command.mix); break;
        case VoiceCommand::Kind::stop: busy->channel->stop(); break;
      }
    }
    if (command.kind == VoiceCommand::Kind::start) state_->start(command);
  }
}

bool Mixer::stop_all() {
  apply({});
  for (const State::Busy& busy : state_->busy) busy.channel->stop();
  return !state_->busy.empty();
}

void Mixer::decode_ahead() {
  std::vector<std::weak_ptr<Stream>> streams;
  {
    const std::scoped_lock lock(state_->streams_mutex);
    std::erase_if(state_->streams, [](const std::weak_ptr<Stream>& stream) { return stream.expired(); });
    streams = state_->streams;
  }
  for (const std::weak_ptr<Stream>& weak : streams) {
    if (const std::shared_ptr<Stream> stream = weak.lock()) stream->fill();
  }
}

void Mixer::render(std::span<float> samples) {
  State& state = *state_;
  for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
    if (state.frames_taken == block_frames) state.mix_block();
    samples[at] = state.block.left[state.frames_taken];
    samples[at + 1] = state.block.right[state.frames_taken];
    ++state.frames_taken;
  }
}

}  // namespace phame

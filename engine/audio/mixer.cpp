#include "audio/mixer.hpp"

#include <algorithm>

#include "audio/stream.hpp"

namespace phame {
namespace {

/// A stream starts with this much decoded, to last until `decode_ahead` is next called.
constexpr double first_seconds = 0.25;

}  // namespace

void Mixer::apply(std::span<const VoiceCommand> commands) {
  std::erase_if(busy_, [](const Busy& busy) {
    if (busy.channel->sounding()) return false;
    busy.channel->clear();
    return true;
  });

  for (const VoiceCommand& command : commands) {
    if (const auto busy = std::ranges::find(busy_, command.voice, &Busy::voice); busy != busy_.end()) {
      switch (command.kind) {
        case VoiceCommand::Kind::start: busy->voice = 0; break;
        case VoiceCommand::Kind::change: busy->channel->change(command.mix); break;
        case VoiceCommand::Kind::stop: busy->channel->stop(); break;
      }
    }
    if (command.kind == VoiceCommand::Kind::start) start(command);
  }
}

void Mixer::start(const VoiceCommand& command) {
  const auto free = std::ranges::find_if_not(channels_, &Channel::sounding);
  if (free == channels_.end()) return;
  Channel& channel = *free;
  // It may have ended since `apply` began.
  std::erase_if(busy_, [&channel](const Busy& busy) { return busy.channel == &channel; });

  Playhead playhead(command.sound, command.looping, command.from, rate_);
  if (const std::shared_ptr<Stream>& stream = playhead.stream()) {
    stream->fill(static_cast<std::int64_t>(first_seconds * command.sound->rate * command.mix.pitch));
    const std::scoped_lock lock(streams_mutex_);
    streams_.push_back(stream);
  }
  busy_.push_back({&channel, command.voice});
  channel.start(std::move(playhead), command.mix, rate_);
}

bool Mixer::stop_all() {
  apply({});
  for (const Busy& busy : busy_) busy.channel->stop();
  return !busy_.empty();
}

void Mixer::decode_ahead() {
  std::vector<std::weak_ptr<Stream>> streams;
  {
    const std::scoped_lock lock(streams_mutex_);
    std::erase_if(streams_, [](const std::weak_ptr<Stream>& stream) { return stream.expired(); });
    streams = streams_;
  }
  for (const std::weak_ptr<Stream>& weak : streams) {
    if (const std::shared_ptr<Stream> stream = weak.lock()) stream->fill();
  }
}

void Mixer::render(std::span<float> samples) {
  for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
    if (frames_taken_ == block_frames) mix_block();
    samples[at] = block_.left[frames_taken_];
    samples[at + 1] = block_.right[frames_taken_];
    ++frames_taken_;
  }
}

void Mixer::mix_block() {
  block_ = {};
  for (Channel& channel : channels_) {
    if (channel.sounding()) channel.add_to(block_, tools_);
  }
  limiter_.process(block_);
  frames_taken_ = 0;
}

}  // namespace phame

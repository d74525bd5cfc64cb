#include "assets/animation.hpp"

#include <algorithm>
#include <numeric>

#include "assets/frame_names.hpp"

namespace phame {
namespace {

constexpr std::string_view separators = " _-./:#()";
constexpr std::size_t npos = std::string_view::npos;

/// How a frame's name goes on after an animation's, closest first.
enum class Sequel : std::uint8_t { nothing, number, word, letters, unrelated };

Sequel sequel_of(std::string_view stem, std::string_view name) {
  if (!stem.starts_with(name)) return Sequel::unrelated;
  const std::string_view rest = stem.substr(name.size());
  if (rest.empty()) return Sequel::nothing;
  const auto among = [](char letter, std::string_view set) { return set.find(letter) != npos; };
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const bool new_word = among(name.back(), separators) || among(rest[0], separators) ||
                        among(name.back(), decimal_digits) != among(rest[0], decimal_digits) ||
                        (is_capital(rest[0]) && !is_capital(name.back()));
  if (!new_word) return Sequel::letters;
  const std::size_t first = rest.find_first_not_of(separators);
  const bool number =
      first != npos && rest.find_first_not_of(decimal_digits, first) > rest.find_last_not_of(separators);
  return number ? Sequel::number : Sequel::word;
}

std::vector<std::uint32_t> frames_with_prefix(const TextureAsset& texture, std::string_view name) {
  std::vector<Sequel> sequels;
  Sequel closest = Sequel::unrelated;
  bool exact = false;
  for (const TextureFrame& frame : texture.frames()) {
    const Sequel sequel = frame.name == name ? Sequel::nothing : sequel_of(without_extension(frame.name), name);
    sequels.push_back(sequel);
    exact = exact || sequel == Sequel::nothing;
    if (sequel != Sequel::nothing) closest = std::min(closest, sequel);
  }
  const Sequel farthest = std::min(closest, exact ? Sequel::word : Sequel::letters);
  std::vector<std::uint32_t> frames;
  for (const std::uint32_t index : texture.by_name()) {
    if (sequels[index] <= farthest) frames.push_back(index);
  }
  return frames;
}

std::vector<std::uint32_t> every_frame(const TextureAsset& texture) {
  std::vector<std::uint32_t> frames(texture.by_name().begin(), texture.by_name().end());
  if (texture.order() == FrameOrder::as_played) std::iota(frames.begin(), frames.end(), 0);
  return frames;
}

Animation sequence(const TextureAsset& texture, std::vector<std::uint32_t> frames,
                   PlayDirection direction = PlayDirection::forward) {
  using enum PlayDirection;
  if (direction == reverse || direction == ping_pong_reverse) std::ranges::reverse(frames);
  const bool returns = (direction == ping_pong || direction == ping_pong_reverse) && frames.size() > 1;
  Animation animation{.frames = frames, .ends_ms = {}};
  if (returns) animation.frames.insert(animation.frames.end(), frames.rbegin() + 1, frames.rend());
  animation.loop_length = animation.frames.size() - (returns ? 1 : 0);

  const auto duration_of = [&](std::uint32_t index) { return texture.frames()[index].duration_ms; };
  if (std::ranges::all_of(frames, duration_of)) {
    std::int64_t end = 0;
    for (const std::uint32_t index : animation.frames) animation.ends_ms.push_back(end += duration_of(index));
  }
  return animation;
}

}  // namespace

std::optional<Animation> find_animation(const TextureAsset& texture, std::string_view name) {
  if (name.empty()) return sequence(texture, every_frame(texture));
  const auto tag = std::ranges::find(texture.tags(), name, &FrameTag::name);
  if (tag != texture.tags().end()) return sequence(texture, tag->frames, tag->direction);
  std::vector<std::uint32_t> frames = frames_with_prefix(texture, name);
  if (frames.empty()) return std::nullopt;
  return sequence(texture, std::move(frames));
}

std::vector<std::string> animation_names(const TextureAsset& texture) {
  std::vector<std::string> names;
  for (const FrameTag& tag : texture.tags()) names.push_back(tag.name);
  const std::string numbering = std::string(separators) + std::string(decimal_digits);
  for (const TextureFrame& frame : texture.frames()) {
    const std::string_view stem = without_extension(frame.name);
    if (const std::size_t last = stem.find_last_not_of(numbering); last != npos)
      names.emplace_back(stem.substr(0, last + 1));
  }
  std::ranges::sort(names, naturally_before);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

std::string suggest_animation(const TextureAsset& texture, std::string_view name) {
  const std::vector<std::string> names = animation_names(texture);
  if (names.empty()) return "it has no named animations; leave `animation` out to play every frame";
  return suggest_name(name, names, "animations");
}

AnimationPoint animation_at(const Animation& animation, const AnimationTime& time) {
  constexpr double largest = 0x1p53;
  const auto now = static_cast<std::int64_t>(time.units > 0 ? std::min(time.units, largest) : 0);
  const std::size_t steps = time.looping ? animation.loop_length : animation.frames.size();
  const auto length = time.timed ? animation.ends_ms[steps - 1] : static_cast<std::int64_t>(steps);
  if (!time.looping && now >= length) return {static_cast<std::uint32_t>(steps - 1), static_cast<double>(length)};

  const std::int64_t within = now < length ? now : now % length;
  const auto step =
      time.timed ? std::ranges::upper_bound(animation.ends_ms, within) - animation.ends_ms.begin() : within;
  return {static_cast<std::uint32_t>(step), static_cast<double>(now - within)};
}

}  // namespace phame

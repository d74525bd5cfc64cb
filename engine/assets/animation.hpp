#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/texture_asset.hpp"

// A `movie_clip` resolves its `animation` once, and then keeps nothing but the time since it was rewound:
//
//   const std::optional<Animation> run = find_animation(texture, "run");
//   const AnimationPoint now = animation_at(*run, {.ticks = ticks, .tick_rate = 60});
//   show(now.frame);
//   if (now.completions > before.completions) send_complete();
namespace phame {

inline constexpr double default_animation_fps = 12;

struct Animation {
  /// Indices of the texture's frames, in the order shown by one play that does not loop. Never empty.
  std::vector<std::uint32_t> frames;
  /// When each of those ends, if the file gives every one a duration. Otherwise empty.
  std::vector<std::int64_t> ends_ms;
  /// How many of them make one loop: all, but for a ping-pong, whose last is the next loop's first.
  std::size_t loop_length = 0;
};

/// The first of these that there is, in natural order unless it is a tag:
///  1. the first tag or grid row of that name;
///  2. the frames called `name` and a number (`run_1`, `run 2`, `run0003`), with the one called just `name`;
///  3. the frames whose name goes on with a new word (`run_left`, `runFast`), with the one called just `name`;
///  4. the frames whose name starts with `name`.
/// The empty name gives every frame: in the file's order if they have durations or are a grid's, else in natural order.
/// It takes time in proportion to the number of frames, so keep the result.
std::optional<Animation> find_animation(const TextureAsset& texture, std::string_view name);

/// The fix for a name that `find_animation` does not know.
std::string suggest_animation(const TextureAsset& texture, std::string_view name);

struct AnimationTime {
  /// Time played, in ticks: sums of those are exact where sums of seconds drift. It may have a fraction.
  double ticks = 0;
  double tick_rate = 1;
  /// Overrides the frames' durations. With neither, `default_animation_fps`. Zero or less holds the first frame.
  std::optional<double> fps = std::nullopt;
  bool looping = true;
};

struct AnimationPoint {
  /// An index of the texture's frames.
  std::uint32_t frame = 0;
  /// How many times the last frame has been shown for its whole time: at most 1 when not looping.
  double completions = 0;

  bool operator==(const AnimationPoint&) const = default;
};

/// A frame starts on the very tick that its time comes. To change `fps` without a jump, scale `ticks` by old / new.
AnimationPoint animation_at(const Animation& animation, const AnimationTime& time);

}  // namespace phame

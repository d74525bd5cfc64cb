#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/texture_asset.hpp"

// Which of a texture's frames make an animation, and which of them shows at a given time.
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

/// The tags, and the frames' names without their numbers, in natural order.
std::vector<std::string> animation_names(const TextureAsset& texture);
/// The fix for a name that `find_animation` does not know.
std::string suggest_animation(const TextureAsset& texture, std::string_view name);

struct AnimationTime {
  /// Since the start: milliseconds if `timed`, else frames.
  double units = 0;
  /// It goes by the frames' durations, which the animation must have.
  bool timed = false;
  bool looping = true;
};

struct AnimationPoint {
  /// A place in `Animation::frames`.
  std::uint32_t step = 0;
  /// The length of all the plays that have ended, their last frames shown for their whole time.
  double units_completed = 0;

  bool operator==(const AnimationPoint&) const = default;
};

AnimationPoint animation_at(const Animation& animation, const AnimationTime& time);

}  // namespace phame

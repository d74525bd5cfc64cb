#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/animation.hpp"
#include "base/hasher.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

class Archive;
struct World;

/// Plays the movie clips. To a script, a clip's `frame` is a step of its animation; its look holds the texture's frame.
class Clips {
 public:
  explicit Clips(World& world) : world_(world) {}

  /// For a clip that has just been made.
  void add(NodeId node);
  /// Once its properties have their values, or one of them needs its size. It may be repeated.
  void start(NodeId node);
  /// As `prepare_picture`.
  Slot prepare(NodeId node, std::uint32_t offset, Slot value);
  [[nodiscard]] std::uint32_t step(NodeId node) const { return clips_[node].step; }

  /// Phase 2. It queues `complete` for those that reach their end.
  void advance();
  /// Before their ids can be used again.
  void forget_removed();
  void hash(NodeId node, Hasher& hasher) const;
  void describe(NodeId node, Archive& archive);

 private:
  /// Time is counted in units: frames, or milliseconds where the file's durations hold. Multiplying from the last
  /// change of rate does not gather error as adding would.
  struct Clip {
    double at_change = 0;
    /// As clocks count it.
    double time_since = 0;
    /// Units a second.
    double rate = 0;
    /// In `animations_`. 0 while it has no texture.
    std::uint32_t animation = 0;
    std::uint32_t step = 0;
    bool timed = false;
    bool started = false;
    /// It does not loop, and has reached its end.
    bool finished = false;
  };

  /// Returns 0 if the texture has none of that name.
  std::uint32_t find(std::uint32_t texture, std::string_view name);
  /// Throws instead.
  std::uint32_t require(std::uint32_t texture, std::string_view name);
  void change_texture(NodeId node, std::uint32_t texture);
  void play_from_start(NodeId node, std::uint32_t animation);
  /// To a step that is given by name or number.
  void seek(NodeId node, std::uint32_t texture, Slot frame);
  void jump(NodeId node, std::uint32_t step);
  void show(NodeId node, std::uint32_t step);
  void advance(NodeId node, double elapsed);

  World& world_;
  /// By node.
  std::vector<Clip> clips_;
  /// Oldest first.
  std::vector<NodeId> on_stage_;
  std::vector<Animation> animations_{1};
  /// By texture, then by name.
  std::vector<std::map<std::string, std::uint32_t, std::less<>>> found_;
};

}  // namespace phame

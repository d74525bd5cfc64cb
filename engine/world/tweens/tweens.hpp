#pragma once

#include <array>
#include <vector>

#include "base/pool.hpp"
#include "world/scheduler/coroutine.hpp"
#include "world/tweens/drivers.hpp"

namespace phame {

struct World;

/// Moves slots towards their goals. A `tween` step is `begin`, an `add` for each component, and `await`.
class Tweens {
 public:
  /// Tweens that start and end together with the same ease share one, so the ease is worked out once for them all.
  struct Timeline {
    double start = 0;
    double end = 0;
    std::uint32_t ease = 0;
    ClockKind clock = ClockKind::game;
    std::uint32_t users = 0;
  };

  explicit Tweens(World& world) : world_(world) {}

  void begin(CoroutineId id, double seconds, std::uint32_t ease);
  /// In place of `begin`, for one that a stored state holds.
  void resume(const Timeline& timeline);
  /// It may move the arena.
  void add(NodeId node, Bank bank, std::uint32_t offset, double from, double to);
  /// A component of such a one that something else had taken over.
  void add_taken_over(double from, double to);
  void await(CoroutineId id);
  /// Ends a tween where it is. `chain` is its first driver.
  void stop(std::uint32_t chain);
  /// Phase 2.
  void advance();

  [[nodiscard]] const Timeline& timeline(std::uint32_t id) const { return timelines_[id]; }

 private:
  /// Drivers are counted by the chunk, so that the loop passes over those where no tween is left.
  static constexpr std::uint32_t chunk_size = 256;

  std::uint32_t timeline_like(const Timeline& wanted);

  World& world_;
  Pool<Timeline> timelines_;
  /// How far along each timeline is, after its ease.
  std::vector<double> progress_ = std::vector<double>(1);
  std::uint32_t last_timeline_ = 0;
  std::array<std::uint32_t, 1024> recent_timelines_{};
  std::vector<std::uint32_t> tweens_in_chunk_;

  Timeline starting_;
  bool instant_ = false;
  std::uint32_t chain_ = 0;
};

}  // namespace phame

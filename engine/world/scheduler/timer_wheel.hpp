#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/pool.hpp"
#include "world/clocks.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

class Coroutines;

struct Timer {
  Waiting waiting;
  double due;
};

/// Sleepers by the tick in which they are due, so that a tick costs only what wakes in it. One that sleeps for longer
/// than a turn of the wheel is looked at once a turn.
class TimerWheel {
 public:
  void add(const Timer& timer, const Clock& clock);
  /// Moves those that are due to `out`, which may include stale ones.
  void take_due(const Clock& clock, const Coroutines& coroutines, std::vector<Timer>& out);
  /// Adds all that are not stale to `out`.
  void list(const Coroutines& coroutines, std::vector<Timer>& out) const;
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t spokes = 1024;

  /// The spokes draw on one pool of blocks, so the memory needed follows the number of sleepers, however they bunch.
  struct Block {
    std::array<Timer, 21> timers;
    std::uint32_t count;
    std::uint32_t next;
  };
  struct Spoke {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
  };

  static std::size_t spoke_of(double tick);
  void append(Spoke& spoke, const Timer& timer);

  std::array<Spoke, spokes> spokes_;
  Pool<Block> blocks_;
  std::size_t size_ = 0;
  /// Every tick up to this one has been emptied.
  double emptied_ = 0;
};

}  // namespace phame

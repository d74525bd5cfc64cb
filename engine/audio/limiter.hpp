#pragma once

#include "audio/block.hpp"

namespace phame {

/// Turns a mix down just before it would pass full scale, and slowly up again, so waves keep their shape. A mix that
/// stays within full scale is not changed. It looks ahead, and so delays the sound, by one block.
class Limiter {
 public:
  explicit Limiter(int rate);

  /// Takes a block and gives back the one before it.
  void process(StereoBlock& block);

 private:
  int hold_blocks_;
  /// The part of the way up that the gain goes in a block.
  float recovery_;

  StereoBlock waiting_;
  /// The greatest gain that `waiting_` can take.
  float waiting_room_ = 1;
  float gain_ = 1;
  int blocks_to_hold_ = 0;
};

}  // namespace phame

#pragma once

#include <cstddef>
#include <cstdint>

#include "assets/assets.hpp"

namespace phame {

/// Roughly how much memory a game's assets take, the same on every machine.
class AssetTally {
 public:
  /// It reads only those that have been added since it was last asked.
  std::uint64_t bytes(const Assets& assets);

 private:
  std::uint64_t bytes_ = 0;
  std::size_t textures_ = 0;
  std::size_t fonts_ = 0;
  std::size_t sounds_ = 0;
  std::size_t models_ = 0;
  std::size_t maps_ = 0;
};

}  // namespace phame

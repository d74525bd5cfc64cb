#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "gl/texture.hpp"

namespace phame {

/// An array of 16-byte entries that shaders read at will, in rows of `DrawList::table_width`. It stays bound.
///
/// Instances travel this way too. A vertex buffer that is rewritten every frame needs a mapping that WebGL lacks, or
/// else new storage each time, which costs three times as much as packing the frame where a driver keeps no pool.
class ArrayTexture {
 public:
  explicit ArrayTexture(int unit) : unit_(unit) {}

  void write(std::span<const std::byte> entries);

 private:
  int unit_;
  std::optional<Texture> texture_;
};

}  // namespace phame

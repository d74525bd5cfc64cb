#pragma once

#include <deque>
#include <map>
#include <optional>

#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "render/maps/tile_pass.hpp"

namespace phame {

/// Draws `TilePass`es.
class TileRenderer {
 public:
  struct Target {
    Pixels drawable;
    /// -1 if its first row is its bottom one, else 1.
    float downwards;
    /// The shader lays the tiles over this. It is premultiplied.
    glm::vec4 backdrop;
  };

  TileRenderer(int atlas_unit, int cells_unit) : atlas_unit_(atlas_unit), cells_unit_(cells_unit) {}

  /// Before the frame's first draw call, so that none has to be waited for.
  void upload(std::span<const TilePass> passes);
  /// The atlas is bound, and the blend and the scissor are set.
  void draw(const TilePass& pass, std::size_t index, const Target& target, Pixels atlas_size);

 private:
  /// The number of layers, whether it is smooth, and whether any layer is tinted.
  using Variant = std::tuple<int, bool, bool>;

  const ShaderProgram& program_for(const Variant& variant);

  int atlas_unit_;
  int cells_unit_;
  /// One for each pass of a frame.
  std::deque<std::optional<Texture>> cells_;
  std::map<Variant, ShaderProgram> programs_;
};

}  // namespace phame

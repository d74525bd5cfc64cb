#pragma once

#include <span>
#include <vector>

#include "assets/models/model_source.hpp"

namespace phame {

/// The numbers of a glTF primitive. Each list of the vertices' is empty or has a value for every position.
struct GltfPrimitive {
  using Numbers = std::span<const float>;
  enum class Mode : std::uint8_t { triangles = 4, strip, fan };
  struct Influences {
    Numbers joints;
    Numbers weights;
  };
  struct Target {
    Numbers positions;
    Numbers normals;
  };

  Mode mode = Mode::triangles;
  /// Whole, and in range.
  Numbers indices;
  Numbers positions;
  Numbers normals;
  Numbers uvs;
  /// With or without alpha.
  Numbers colors;
  std::vector<Influences> influences;
  std::vector<Target> targets;
};

/// Keeps only the vertices that triangles use, since primitives may share one long list. Without normals it is flat.
Primitive build_primitive(ModelSource& source, const GltfPrimitive& given);

}  // namespace phame

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "assets/models/model_source.hpp"

namespace phame {

/// An OBJ file, checked line by line for what tinyobjloader would read as 0 or leave out in silence, with what that
/// library cannot tell: long faces, and names with spaces in them.
struct ObjOutline {
  struct Name {
    std::string text;
    int line = 0;
  };
  struct Face {
    std::uint32_t corners = 0;
    /// Of `material_uses`.
    std::uint32_t use = 0;
  };

  /// Only the statements that the library reads, each on one line, without comments.
  std::string text;
  std::vector<Name> libraries;
  /// Each `usemtl`, after one with no name.
  std::vector<Name> material_uses{1};
  std::vector<Face> faces;
};

ObjOutline obj_outline(const ModelSource& source, std::string bytes);

/// The same for an MTL file: checks its numbers, and gives its text.
std::string mtl_text(const std::filesystem::path& file, std::string bytes);

}  // namespace phame

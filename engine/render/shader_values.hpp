#pragma once

#include <vector>

#include "compile/program/shader_code.hpp"
#include "render/draw_list.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

class Passes;
class LookStyles;
class PoseReader;
struct WorldView;

/// What a node gives its author's shader in this frame.
struct ShaderValues {
  struct Uniform {
    glm::vec4 numbers{0};
    /// For a texture; 0 is none.
    std::uint32_t sheet = 0;

    bool operator==(const Uniform&) const = default;
  };

  /// Null for a node without `glsl`.
  const ShaderCode* code = nullptr;
  /// 0 unless the code reads it.
  float time = 0;
  /// In the order of the code's.
  std::vector<Uniform> uniforms;

  void read(NodeId node, const WorldView& view, const PoseReader& poses, LookStyles& looks);
  /// Makes them a part of what a pass depends on.
  void add_to(Passes& passes, std::uint32_t sheet) const;

  bool operator==(const ShaderValues&) const = default;
};

}  // namespace phame

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "document/doc_node.hpp"
#include "schema/type.hpp"

namespace phame {

/// An author's GLSL. Only a graphics driver can compile it.
struct ShaderCode {
  enum class Use : bool { filter, mesh };

  struct Uniform {
    std::string name;
    /// As GLSL names it.
    std::string glsl_type;
    /// Of its field in the node's `uniforms`.
    Type type;
    std::uint32_t offset;

    bool operator==(const Uniform&) const = default;
  };

  Use use;
  /// The scalar or file that it came from.
  const DocNode* written;
  /// As written, with spaces in place of comments, `#version` and the declarations of what the engine declares.
  std::string text;
  /// They are not declared in `text`.
  std::vector<Uniform> uniforms;
  bool reads_time;
  /// Whether it defines a mesh's `shade` and `displace`.
  bool shades = false;
  bool displaces = false;
};

}  // namespace phame

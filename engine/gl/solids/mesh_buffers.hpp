#pragma once

#include <memory>
#include <unordered_map>

#include "assets/meshes/mesh.hpp"
#include "gl/vertex_array.hpp"

namespace phame {

/// Meshes on the graphics card. Each is uploaded when it is first drawn.
class MeshBuffers {
 public:
  /// A new `pose` uploads its vertices again.
  void bind(const std::shared_ptr<const Mesh>& mesh, std::uint64_t pose);
  /// Frees those that nothing else has, or that have not been drawn for a long while.
  void end_scene();

 private:
  struct Buffers {
    explicit Buffers(std::shared_ptr<const Mesh> source);
    ~Buffers() { glDeleteBuffers(names.size(), names.data()); }
    Buffers(const Buffers&) = delete;
    Buffers& operator=(const Buffers&) = delete;

    /// While it is held, no other mesh gets its address.
    std::shared_ptr<const Mesh> mesh;
    VertexArray vertex_array;
    std::array<GLuint, 2> names{};
    std::uint64_t pose = 0;
    std::uint64_t drawn_in = 0;
  };

  std::unordered_map<const Mesh*, Buffers> all_;
  std::uint64_t scene_ = 0;
};

}  // namespace phame

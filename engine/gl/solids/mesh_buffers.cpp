#include "gl/solids/mesh_buffers.hpp"

#include <bit>
#include <cstddef>
#include <span>
#include <utility>

namespace phame {
namespace {

constexpr std::uint64_t scenes_kept = 2000;

template <typename Item>
void fill_buffer(GLenum target, GLuint name, const std::vector<Item>& items, GLenum use = GL_STATIC_DRAW) {
  glBindBuffer(target, name);
  glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), use);
}

void set_attribute(GLuint location, int count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(MeshVertex),
                        std::bit_cast<const void*>(offset));
}

}  // namespace

MeshBuffers::Buffers::Buffers(std::shared_ptr<const Mesh> source) : mesh(std::move(source)) {
  glGenBuffers(names.size(), names.data());
  fill_buffer(GL_ARRAY_BUFFER, names[0], mesh->vertices);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, names[1], mesh->indices);
  set_attribute(0, 3, GL_FLOAT, offsetof(MeshVertex, position));
  set_attribute(1, 3, GL_FLOAT, offsetof(MeshVertex, normal));
  set_attribute(2, 2, GL_FLOAT, offsetof(MeshVertex, uv));
  set_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, color));
}

void MeshBuffers::bind(const std::shared_ptr<const Mesh>& mesh, std::uint64_t pose) {
  Buffers& buffers = all_.try_emplace(mesh.get(), mesh).first->second;
  if (std::exchange(buffers.pose, pose) != pose)
    fill_buffer(GL_ARRAY_BUFFER, buffers.names[0], mesh->vertices, GL_STREAM_DRAW);
  buffers.drawn_in = scene_;
  buffers.vertex_array.bind();
}

void MeshBuffers::end_scene() {
  ++scene_;
  std::erase_if(all_, [this](const auto& entry) {
    return entry.second.mesh.use_count() == 1 || entry.second.drawn_in + scenes_kept < scene_;
  });
}

}  // namespace phame

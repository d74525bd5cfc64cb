// The only file that knows tinyobjloader. ObjOutline has checked the numbers and indices that it gives.
#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <span>
#include <sstream>
#include <utility>

#include "assets/models/obj_outline.hpp"
#include "assets/models/polygon.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

glm::dvec3 color_of(const float* channels) { return glm::clamp(glm::dvec3(glm::make_vec3(channels)), 0.0, 1.0); }

bool has_clear_pixels(const Image& image) {
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += Image::channels) {
    if (image.pixels[alpha] != 255) return true;
  }
  return false;
}

/// `mtllib a.mtl b.mtl` names two files, and `mtllib my ship.mtl` one.
std::vector<std::string> library_names(std::string_view rest) {
  std::vector<std::string> names;
  for (std::size_t end = 0; (end = rest.find_first_of(" \t", end + 1)) != std::string_view::npos;) {
    const std::string_view name = rest.substr(0, end);
    const std::string ending = to_lower(name.substr(end - std::min<std::size_t>(end, 5)));
    if (!ending.ends_with(".mtl") && ending != ".mtl\"") continue;
    names.emplace_back(name);
    rest.remove_prefix(rest.find_first_not_of(" \t", std::exchange(end, 0)));
  }
  names.emplace_back(rest);
  return names;
}

/// The materials of an OBJ file, each made when a face first uses it.
class ObjMaterials {
 public:
  ObjMaterials(ModelSource& source, const ObjOutline& outline, std::vector<MeshMaterial>& made)
      : source_(source), outline_(outline), made_(made) {
    for (const auto& [names, line] : outline.libraries) {
      for (const std::string& name : library_names(names)) {
        const fs::path file = named_file(source.path().parent_path(), name);
        if (std::ranges::find(source.files(), file) != source.files().end()) continue;
        std::istringstream text(mtl_text(file, source.read(file, line)));
        std::string ignored;
        tinyobj::LoadMtl(&listed_by_name_, &listed_, &text, &ignored, &ignored);
        folders_.resize(listed_.size(), file.parent_path());
      }
    }
  }

  std::uint32_t of_use(std::uint32_t use) {
    const auto& [name, line] = outline_.material_uses[use];
    const auto [entry, added] = made_by_name_.try_emplace(name, made_.size());
    if (!added) return entry->second;
    const auto found = name.empty() ? listed_by_name_.end() : listed_by_name_.find(name);
    const std::string word = to_lower(name);
    const bool means_none = word.empty() || word == "none" || word == "(null)" || word == "default";
    if (found == listed_by_name_.end() && !means_none && !outline_.libraries.empty()) {
      source_.fail(fmt::format("there is no material '{}' in '{}'", name, outline_.libraries.back().text), line);
    }
    made_.push_back(found != listed_by_name_.end() ? make(listed_[found->second], folders_[found->second], line)
                                                   : MeshMaterial());
    return entry->second;
  }

 private:
  std::shared_ptr<const Image> picture(const fs::path& folder, const std::string& name, int line) {
    if (name.empty()) return nullptr;
    const fs::path file = named_file(folder, name);
    std::shared_ptr<const Image>& decoded = pictures_[file];
    if (!decoded) decoded = source_.decode(source_.read(file, line), false, fmt::format("'{}'", file.string()), line);
    return decoded;
  }

  MeshMaterial make(const tinyobj::material_t& given, const fs::path& folder, int line) {
    MeshMaterial made;
    made.color = {color_of(given.diffuse), std::clamp<double>(given.dissolve, 0, 1)};
    made.emissive = color_of(given.emission);
    const glm::dvec3 specular = color_of(given.specular);
    // With the exponent of 1 that stands for none, a highlight would wash over all that is lit.
    if (given.illum != 1 && given.shininess > 1) made.specular = std::max({specular.r, specular.g, specular.b});
    made.shininess = std::clamp<double>(given.shininess, 1, 1000);
    if (made.emissive != glm::dvec3(0)) made.emissive_texture = picture(folder, given.emissive_texname, line);
    made.texture = picture(folder, given.diffuse_texname, line);
    if (made.texture) {
      // Some exporters write black beside a texture, and the library puts this grey where there is no colour.
      const glm::vec3 tint = glm::make_vec3(given.diffuse);
      if (tint == glm::vec3(0) || tint == glm::vec3(0.6F)) made.color = {1, 1, 1, made.color.a};
      const tinyobj::texture_option_t& options = given.diffuse_texopt;
      if (options.clamp) made.sampler.wrap_u = made.sampler.wrap_v = TextureWrap::clamp;
      // OBJ's v runs upwards.
      made.uv_transform = {options.scale[0],
                           0,
                           0,
                           options.scale[1],
                           options.origin_offset[0],
                           1 - options.scale[1] - options.origin_offset[1]};
      if (has_clear_pixels(*made.texture))
        made.alpha_mode = given.alpha_texname.empty() ? AlphaMode::mask : AlphaMode::blend;
    }
    if (made.color.a < 1) made.alpha_mode = AlphaMode::blend;
    return made;
  }

  ModelSource& source_;
  const ObjOutline& outline_;
  std::vector<MeshMaterial>& made_;
  std::vector<tinyobj::material_t> listed_;
  /// That of each one's library.
  std::vector<fs::path> folders_;
  std::map<std::string, int> listed_by_name_;
  std::map<std::string, std::uint32_t> made_by_name_;
  std::map<fs::path, std::shared_ptr<const Image>> pictures_;
};

class ObjReader {
 public:
  ObjReader(ModelSource& source, std::string bytes)
      : source_(source),
        outline_(obj_outline(source, std::move(bytes))),
        materials_(source, outline_, model_.materials) {}

  Model read() {
    std::istringstream text(std::move(outline_.text));
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> unread;
    std::string error;
    // The library's own triangles miss parts of concave faces.
    if (!tinyobj::LoadObj(&lists_, &shapes, &unread, nullptr, &error, &text, nullptr, /*triangulate=*/false)) {
      source_.fail(error.substr(0, error.find('\n')));
    }
    newest_.resize(lists_.vertices.size() / 3, ModelPart::none);
    for (const tinyobj::shape_t& shape : shapes) {
      if (!shape.mesh.indices.empty()) add_shape(shape);
    }
    smooth_groups();
    for (Primitive& primitive : model_.primitives) primitive.mesh.measure();
    std::ranges::stable_sort(model_.pieces, {}, &ModelPiece::part);
    return std::move(model_);
  }

 private:
  /// A vertex that faces may share. A normal that the file does not give is the negative of a smoothing group.
  struct Corner {
    int uv;
    std::int64_t normal;
    std::uint32_t primitive;
    std::uint32_t vertex;
    /// The last one made before it at the same position.
    std::uint32_t older;
    glm::vec3 faces{0};
  };

  /// Faces of one group that meet at a position share a normal there, across seams in textures and materials too.
  void smooth_groups() {
    std::map<std::int64_t, glm::dvec3> sums;
    for (const std::uint32_t newest : newest_) {
      sums.clear();
      for (std::uint32_t i = newest; i != ModelPart::none; i = corners_[i].older) {
        if (corners_[i].normal < 0) sums.try_emplace(corners_[i].normal, 0).first->second += corners_[i].faces;
      }
      for (std::uint32_t i = newest; i != ModelPart::none; i = corners_[i].older) {
        const Corner& corner = corners_[i];
        if (corner.normal >= 0) continue;
        model_.primitives[corner.primitive].mesh.vertices[corner.vertex].normal = unit_normal(sums[corner.normal]);
      }
    }
  }

  std::uint32_t primitive_for(std::uint32_t part, std::uint32_t material) {
    const auto [entry, added] = primitives_.try_emplace({part, material}, model_.primitives.size());
    if (added) {
      model_.primitives.emplace_back().material = material;
      model_.pieces.push_back({part, entry->second});
    }
    return entry->second;
  }

  std::uint32_t vertex_for(std::uint32_t primitive, const tinyobj::index_t& at, unsigned group,
                           const glm::dvec3& face) {
    const std::int64_t normal = at.normal_index >= 0 ? at.normal_index : -std::int64_t{group};
    const bool shared = at.normal_index >= 0 || group != 0;
    // The search is cut short where a great many meet, as at the tip of a cone: a vertex made twice does no harm.
    std::uint32_t i = newest_[at.vertex_index];
    for (int tries = 0; shared && i != ModelPart::none && tries < 32; i = corners_[i].older, ++tries) {
      Corner& corner = corners_[i];
      if (corner.primitive != primitive || corner.uv != at.texcoord_index || corner.normal != normal) continue;
      corner.faces += glm::vec3(face);
      return corner.vertex;
    }
    source_.spend(1, sizeof(MeshVertex) + sizeof(Corner));
    std::vector<MeshVertex>& vertices = model_.primitives[primitive].mesh.vertices;
    const auto index = static_cast<std::uint32_t>(vertices.size());
    MeshVertex& vertex = vertices.emplace_back();
    vertex.position = glm::make_vec3(&lists_.vertices[at.vertex_index * 3]);
    vertex.normal =
        unit_normal(at.normal_index >= 0 ? glm::dvec3(glm::make_vec3(&lists_.normals[at.normal_index * 3])) : face);
    if (at.texcoord_index >= 0)
      vertex.uv = {lists_.texcoords[at.texcoord_index * 2], 1 - lists_.texcoords[at.texcoord_index * 2 + 1]};
    const glm::dvec3 color = color_of(&lists_.colors[at.vertex_index * 3]);
    for (int channel = 0; channel < 3; ++channel) vertex.color[channel] = std::lround(color[channel] * 255);
    if (shared) {
      const std::uint32_t older = std::exchange(newest_[at.vertex_index], corners_.size());
      corners_.push_back({at.texcoord_index, normal, primitive, index, older, face});
    }
    return index;
  }

  void add_shape(const tinyobj::shape_t& shape) {
    const auto [named, added] = parts_.try_emplace(shape.name, model_.parts.size());
    if (added) model_.parts.emplace_back().name = shape.name;
    std::span<const tinyobj::index_t> left = shape.mesh.indices;
    std::vector<glm::dvec3> polygon;
    std::vector<std::uint32_t> vertices;
    std::vector<std::uint32_t> triangles;
    std::uint32_t use = ModelPart::none;
    std::uint32_t primitive = 0;
    for (const unsigned group : shape.mesh.smoothing_group_ids) {
      const ObjOutline::Face& face = outline_.faces[next_face_++];
      if (std::exchange(use, face.use) != face.use) primitive = primitive_for(named->second, materials_.of_use(use));
      const auto corners = left.first(face.corners);
      left = left.subspan(face.corners);
      polygon.clear();
      for (const tinyobj::index_t& at : corners)
        polygon.emplace_back(glm::make_vec3(&lists_.vertices[at.vertex_index * 3]));
      const glm::dvec3 normal = polygon_normal(polygon);
      vertices.clear();
      for (const tinyobj::index_t& at : corners) vertices.push_back(vertex_for(primitive, at, group, normal));
      cut_polygon(polygon, triangles);
      source_.spend(triangles.size(), sizeof(std::uint32_t));
      for (const std::uint32_t place : triangles) model_.primitives[primitive].mesh.indices.push_back(vertices[place]);
    }
  }

  ModelSource& source_;
  Model model_;
  ObjOutline outline_;
  ObjMaterials materials_;
  tinyobj::attrib_t lists_;
  std::size_t next_face_ = 0;
  std::map<std::string, std::uint32_t> parts_;
  /// By part and material.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> primitives_;
  std::vector<Corner> corners_;
  /// For each position, the last corner made there.
  std::vector<std::uint32_t> newest_;
};

}  // namespace

Model read_obj(ModelSource& source, std::string bytes) { return ObjReader(source, std::move(bytes)).read(); }

}  // namespace phame

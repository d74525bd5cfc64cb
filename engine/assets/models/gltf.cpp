// The only file that knows tinygltf. GltfOutline has checked the indices that are used here without a test.
#include <fmt/core.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "assets/models/gltf_numbers.hpp"
#include "assets/models/gltf_outline.hpp"
#include "assets/models/gltf_primitive.hpp"
#include "assets/models/gltf_tree.hpp"
#include "base/maths.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

using Bytes = std::span<const std::uint8_t>;
using Numbers = std::span<const float>;
using BufferFiles = std::deque<std::string>;

/// tinygltf asks for the buffers' files first, and in order. It gets no others: pictures are read when they are used.
tinygltf::FsCallbacks serving(BufferFiles& files) {
  return {[](const std::string& /*path*/, void* queue) { return !static_cast<BufferFiles*>(queue)->empty(); },
          [](const std::string& path, void* /*queue*/) { return path; },
          [](std::vector<unsigned char>* out, std::string* /*error*/, const std::string& /*path*/, void* queue) {
            BufferFiles& left = *static_cast<BufferFiles*>(queue);
            out->assign(left.front().begin(), left.front().end());
            left.pop_front();
            return true;
          },
          nullptr, &files};
}

/// For a picture in a buffer, tinygltf has not checked that `bytes` lie within that.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

tinygltf::Model parse(ModelSource& source, GltfOutline& outline) {
  BufferFiles files = outline.take_buffers(tinygltf::IsDataURI);
  tinygltf::TinyGLTF library;
  library.SetFsCallbacks(serving(files));
  library.SetImageLoader(keep_encoded, nullptr);
  tinygltf::Model file;
  std::string error;
  std::string warning;
  const std::string text = outline.text();
  if (library.LoadASCIIFromString(&file, &error, &warning, text.data(), text.size(), "")) return file;
  if (error.starts_with("Failed to decode 'uri' :")) source.fail("a buffer's data does not have its 'byteLength'");
  if (error.empty()) error = "something lacks a key that it needs";
  source.fail("it is not valid glTF: " + error.substr(0, std::min<std::size_t>(error.find('\n'), 200)));
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& all, const std::string& name) {
  static const tinygltf::Value absent;
  const auto found = all.find(name);
  return found != all.end() ? found->second : absent;
}

double number_in(const tinygltf::Value& object, const std::string& key, double otherwise, int item = -1) {
  if (!object.Has(key)) return otherwise;
  return (item < 0 ? object.Get(key) : object.Get(key).Get(item)).GetNumberAsDouble();
}

glm::mat3x2 uv_transform(const tinygltf::Value& given) {
  const double angle = number_in(given, "rotation", 0);
  const glm::dvec2 across{maths::cos(angle), -maths::sin(angle)};
  return {across * number_in(given, "scale", 1, 0), glm::dvec2(-across.y, across.x) * number_in(given, "scale", 1, 1),
          glm::dvec2(number_in(given, "offset", 0, 0), number_in(given, "offset", 0, 1))};
}

Sampler sampler_of(const tinygltf::Sampler& given) {
  const auto wrap = [](int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureWrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror : TextureWrap::repeat;
  };
  const int small = given.minFilter;
  return {wrap(given.wrapS), wrap(given.wrapT), given.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST,
          small != TINYGLTF_TEXTURE_FILTER_NEAREST && small != TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST &&
              small != TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR,
          small != TINYGLTF_TEXTURE_FILTER_NEAREST && small != TINYGLTF_TEXTURE_FILTER_LINEAR};
}

/// The material with its older diffuse and glossiness, if it has them, as base colour and roughness.
tinygltf::PbrMetallicRoughness surface_of(const tinygltf::Material& material) {
  const tinygltf::Value& older = extension(material.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (!older.IsObject()) return material.pbrMetallicRoughness;
  tinygltf::PbrMetallicRoughness surface;
  for (int i = 0; i < 4; ++i) surface.baseColorFactor[i] = number_in(older, "diffuseFactor", 1, i);
  surface.roughnessFactor = older.Has("specularGlossinessTexture") ? 1 : 1 - number_in(older, "glossinessFactor", 1);
  const tinygltf::Value& texture = older.Get("diffuseTexture");
  surface.baseColorTexture.index = static_cast<int>(number_in(texture, "index", -1));
  surface.baseColorTexture.texCoord = static_cast<int>(number_in(texture, "texCoord", 0));
  if (texture.Has("extensions"))
    surface.baseColorTexture.extensions = texture.Get("extensions").Get<tinygltf::Value::Object>();
  return surface;
}

PartPose pose_of(const tinygltf::Node& node) {
  if (!node.matrix.empty()) return PartPose::of(glm::make_mat4(node.matrix.data()));
  PartPose pose;
  if (!node.translation.empty()) pose.position = glm::make_vec3(node.translation.data());
  if (!node.scale.empty()) pose.scale = glm::make_vec3(node.scale.data());
  if (const std::vector<double>& turn = node.rotation; !turn.empty()) {
    pose.rotation = glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
  }
  return pose;
}

class GltfReader {
 public:
  GltfReader(ModelSource& source, std::string bytes)
      : source_(source), outline_(source, std::move(bytes)), file_(parse(source, outline_)) {}

  Model read() {
    const GltfTree tree = gltf_tree(outline_);
    for (const std::uint32_t node : tree.nodes) add_part(tree, node);
    for (std::size_t i = 0; i < file_.animations.size(); ++i) add_animation(tree, i);
    return std::move(model_);
  }

 private:
  Bytes view(int index) const {
    const tinygltf::BufferView& given = file_.bufferViews[index];
    const Bytes buffer = file_.buffers[given.buffer].data;
    if (given.byteOffset + given.byteLength > buffer.size()) {
      outline_.fail("bufferViews", index, "reaches past the end of its buffer");
    }
    return buffer.subspan(given.byteOffset, given.byteLength);
  }

  std::vector<float> decode(int index, std::size_t width) {
    const tinygltf::Accessor& given = file_.accessors[index];
    const auto read_from = [&](int view_index, const NumberLayout& layout) {
      if (component_bytes(layout.component_type) == 0) outline_.fail("accessors", index, "has a bad 'componentType'");
      auto read = read_numbers(view(view_index), layout);
      if (!read) outline_.fail("accessors", index, fmt::format("reaches past the end of bufferViews[{}]", view_index));
      return std::move(*read);
    };
    source_.spend(given.count, width * sizeof(float));
    const bool zeros = given.bufferView < 0;
    std::vector<float> all =
        zeros ? std::vector<float>(given.count * width)
              : read_from(given.bufferView, {given.byteOffset, file_.bufferViews[given.bufferView].byteStride,
                                             given.count, width, given.componentType, given.normalized});
    if (const auto& sparse = given.sparse; sparse.isSparse) {
      const auto count = static_cast<std::size_t>(sparse.count);
      if (count > given.count) outline_.fail("accessors", index, "has more sparse values than its 'count'");
      const auto places = read_from(sparse.indices.bufferView, {static_cast<std::size_t>(sparse.indices.byteOffset), 0,
                                                                count, 1, sparse.indices.componentType});
      const auto values = read_from(sparse.values.bufferView, {static_cast<std::size_t>(sparse.values.byteOffset), 0,
                                                               count, width, given.componentType, given.normalized});
      check_indices(index, places, given.count);
      for (std::size_t i = 0; i < count; ++i) {
        std::copy_n(&values[i * width], width, &all[static_cast<std::size_t>(places[i]) * width]);
      }
    }
    if (!std::ranges::all_of(all, [](float number) { return std::isfinite(number); })) {
      outline_.fail("accessors", index, "holds a number that is infinite or NaN");
    }
    return all;
  }

  void check_indices(int accessor, Numbers indices, std::size_t count) const {
    for (const double index : indices) {
      if (index >= 0 && index < static_cast<double>(count) && index == std::floor(index)) continue;
      outline_.fail("accessors", accessor, fmt::format("holds the index {}, and there are only {}", index, count));
    }
  }

  /// An accessor's numbers, which must be `width` to a value.
  Numbers numbers(int index, std::size_t width, std::string_view use) {
    const int found = tinygltf::GetNumComponentsInType(file_.accessors[index].type);
    if (static_cast<std::size_t>(found) != width) {
      outline_.fail("accessors", index, fmt::format("has {} numbers to a value, and {} needs {}", found, use, width));
    }
    auto [entry, added] = numbers_.try_emplace(index);
    if (added) entry->second = decode(index, width);
    return entry->second;
  }

  std::shared_ptr<const Image> picture(int texture, bool opaque) {
    const int index = file_.textures[texture].source;
    if (index < 0) outline_.fail("textures", texture, "has no PNG or JPEG 'source'");
    std::shared_ptr<const Image>& decoded = pictures_[{index, opaque}];
    if (decoded) return decoded;
    const tinygltf::Image& image = file_.images[index];
    const Bytes held = image.bufferView >= 0 ? view(image.bufferView) : Bytes(image.image);
    const std::string bytes =
        image.uri.empty() ? std::string(held.begin(), held.end()) : outline_.read_uri("images", index, image.uri);
    const std::string what = image.uri.empty() ? fmt::format("images[{}]", index) : fmt::format("'{}'", image.uri);
    return decoded = source_.decode(bytes, opaque, what, outline_.line_of("images", index));
  }

  struct UsedMaterial {
    std::uint32_t index = 0;
    int uv_set = 0;
  };

  UsedMaterial material(int index) {
    const auto [entry, added] = materials_.try_emplace(index);
    if (!added) return entry->second;
    entry->second.index = model_.materials.size();
    MeshMaterial& made = model_.materials.emplace_back();
    if (index < 0) return entry->second;
    const tinygltf::Material& given = file_.materials[index];
    const tinygltf::PbrMetallicRoughness surface = surface_of(given);
    const double glow =
        number_in(extension(given.extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    for (int i = 0; i < 3; ++i) {
      made.color[i] = srgb_of_linear(surface.baseColorFactor[i]);
      made.emissive[i] = srgb_of_linear(given.emissiveFactor[i] * glow);
    }
    made.alpha_mode = outline_.choice<AlphaMode>("materials", index, given.alphaMode, {"OPAQUE", "MASK", "BLEND"});
    const bool opaque = made.alpha_mode == AlphaMode::opaque;
    if (!opaque) made.color.a = std::clamp(surface.baseColorFactor[3], 0.0, 1.0);
    made.alpha_cutoff = given.alphaCutoff;
    made.double_sided = given.doubleSided;
    made.unlit = given.extensions.contains("KHR_materials_unlit");
    const double smoothness = 1 - std::clamp(surface.roughnessFactor, 0.0, 1.0);
    made.specular = smoothness * smoothness;
    made.shininess = 8 + 120 * made.specular * smoothness;

    const tinygltf::TextureInfo& base = surface.baseColorTexture;
    const int glowing = made.emissive != glm::dvec3(0) ? given.emissiveTexture.index : -1;
    if (base.index >= 0) made.texture = picture(base.index, opaque);
    if (glowing >= 0) made.emissive_texture = picture(glowing, true);
    if (base.index < 0 && glowing < 0) return entry->second;
    const tinygltf::TextureInfo& main = base.index >= 0 ? base : given.emissiveTexture;
    if (const int sampler = file_.textures[main.index].sampler; sampler >= 0)
      made.sampler = sampler_of(file_.samplers[sampler]);
    const tinygltf::Value& transform = extension(main.extensions, "KHR_texture_transform");
    made.uv_transform = uv_transform(transform);
    entry->second.uv_set = static_cast<int>(number_in(transform, "texCoord", main.texCoord));
    return entry->second;
  }

  GltfPrimitive lists_of(int mesh, const tinygltf::Primitive& given, int uv_set) {
    const std::size_t count = file_.accessors[given.attributes.at("POSITION")].count;
    if (count > limits::mesh_vertices.most)
      outline_.fail("meshes", mesh, fmt::format("has more than {} vertices", limits::mesh_vertices.most));
    const auto attribute = [&](const std::map<std::string, int>& all, const std::string& name, std::size_t width) {
      const auto found = all.find(name);
      if (found == all.end()) return Numbers();
      const tinygltf::Accessor& accessor = file_.accessors[found->second];
      if (accessor.count != count) {
        outline_.fail("meshes", mesh, fmt::format("has {} values of {} for {} vertices", accessor.count, name, count));
      }
      return numbers(found->second, name == "COLOR_0" && accessor.type == TINYGLTF_TYPE_VEC3 ? 3 : width, name);
    };
    GltfPrimitive lists;
    lists.mode = static_cast<GltfPrimitive::Mode>(given.mode);
    lists.positions = attribute(given.attributes, "POSITION", 3);
    lists.normals = attribute(given.attributes, "NORMAL", 3);
    lists.uvs = attribute(given.attributes, fmt::format("TEXCOORD_{}", uv_set), 2);
    lists.colors = attribute(given.attributes, "COLOR_0", 4);
    if (given.indices >= 0) check_indices(given.indices, lists.indices = numbers(given.indices, 1, "'indices'"), count);
    for (int set = 0;; ++set) {
      const Numbers joints = attribute(given.attributes, fmt::format("JOINTS_{}", set), 4);
      const Numbers weights = attribute(given.attributes, fmt::format("WEIGHTS_{}", set), 4);
      if (joints.empty() || weights.empty()) break;
      lists.influences.push_back({joints, weights});
    }
    for (const auto& target : given.targets) {
      lists.targets.push_back({attribute(target, "POSITION", 3), attribute(target, "NORMAL", 3)});
    }
    return lists;
  }

  const std::vector<std::uint32_t>& primitives_of(int mesh) {
    const auto [entry, added] = meshes_.try_emplace(mesh);
    if (!added) return entry->second;
    for (const tinygltf::Primitive& given : file_.meshes[mesh].primitives) {
      if (given.mode > TINYGLTF_MODE_TRIANGLE_FAN) outline_.fail("meshes", mesh, "has a bad 'mode'");
      if (given.mode < TINYGLTF_MODE_TRIANGLES || !given.attributes.contains("POSITION")) continue;
      const UsedMaterial used = material(given.material);
      Primitive primitive = build_primitive(source_, lists_of(mesh, given, used.uv_set));
      if (primitive.mesh.indices.empty()) continue;
      primitive.material = used.index;
      if (model_.materials[used.index].alpha_mode == AlphaMode::opaque) {
        for (MeshVertex& vertex : primitive.mesh.vertices) vertex.color[3] = 255;
      }
      entry->second.push_back(model_.primitives.size());
      model_.primitives.push_back(std::move(primitive));
    }
    return entry->second;
  }

  std::uint32_t skin(const GltfTree& tree, int index) {
    const auto [entry, added] = skins_.try_emplace(index, model_.skins.size());
    if (!added) return entry->second;
    const tinygltf::Skin& given = file_.skins[index];
    const bool bound = given.inverseBindMatrices >= 0;
    const Numbers binds = bound ? numbers(given.inverseBindMatrices, 16, "'inverseBindMatrices'") : Numbers();
    if (bound && binds.size() / 16 < given.joints.size())
      outline_.fail("skins", index, "has fewer matrices than joints");
    source_.spend(given.joints.size(), sizeof(glm::dmat4));
    Skin& made = model_.skins.emplace_back();
    for (std::size_t i = 0; i < given.joints.size(); ++i) {
      made.joints.push_back(tree.parts[given.joints[i]]);
      made.inverse_binds.emplace_back(bound ? glm::make_mat4(&binds[i * 16]) : glm::mat4(1));
    }
    return entry->second;
  }

  void add_part(const GltfTree& tree, std::uint32_t index) {
    const tinygltf::Node& node = file_.nodes[index];
    const std::uint32_t parent = tree.parents[index];
    ModelPart& part = model_.parts.emplace_back(
        ModelPart{node.name, parent == ModelPart::none ? parent : tree.parts[parent], pose_of(node)});
    if (node.mesh < 0 || !tree.shown[index]) return;
    const tinygltf::Mesh& mesh = file_.meshes[node.mesh];
    if (part.name.empty()) part.name = mesh.name;
    for (const std::uint32_t shown : primitives_of(node.mesh)) {
      const Primitive& primitive = model_.primitives[shown];
      ModelPiece piece{tree.parts[index], shown};
      if (node.skin >= 0 && !primitive.joints.empty()) {
        piece.skin = skin(tree, node.skin);
        if (primitive.joint_bounds.size() > model_.skins[piece.skin].joints.size()) {
          outline_.fail("nodes", index, "has a mesh that uses more joints than its skin has");
        }
      }
      source_.spend(1, sizeof(glm::dmat4) * 8);
      model_.pieces.push_back(piece);
      part.weight_count = std::max<std::uint32_t>(part.weight_count, primitive.targets.size());
    }
    std::vector<double> weights = node.weights.empty() ? mesh.weights : node.weights;
    source_.spend(weights.size() + part.weight_count, sizeof(double));
    weights.resize(part.weight_count);
    part.first_weight = model_.weights.size();
    model_.weights.insert(model_.weights.end(), weights.begin(), weights.end());
  }

  void add_animation(const GltfTree& tree, std::size_t index) {
    const tinygltf::Animation& given = file_.animations[index];
    ModelAnimation& made = model_.animations.emplace_back();
    made.name = given.name.empty() ? std::to_string(index) : given.name;
    const auto fail = [&](std::string_view cause) { outline_.fail("animations", index, cause); };
    for (const tinygltf::AnimationChannel& channel : given.channels) {
      if (channel.target_node < 0) continue;
      if (static_cast<std::size_t>(channel.sampler) >= given.samplers.size()) fail("names a sampler that it lacks");
      const tinygltf::AnimationSampler& sampler = given.samplers[channel.sampler];
      const Numbers times = numbers(sampler.input, 1, "an animation's 'input'");
      if (times.empty() || !std::ranges::is_sorted(times)) fail("needs times, and in order");
      made.length = std::max<double>(made.length, times.back());
      Track track;
      track.part = tree.parts[channel.target_node];
      track.target = outline_.choice<Track::Target>("animations", index, channel.target_path,
                                                    {"translation", "rotation", "scale", "weights"});
      track.curve =
          outline_.choice<Track::Curve>("animations", index, sampler.interpolation, {"LINEAR", "STEP", "CUBICSPLINE"});
      if (track.part == ModelPart::none) continue;
      const bool morphs = track.target == Track::Target::weights;
      const std::size_t width = morphs                                    ? model_.parts[track.part].weight_count
                                : track.target == Track::Target::rotation ? 4
                                                                          : 3;
      if (width == 0) continue;
      const Numbers values = numbers(sampler.output, morphs ? 1 : width, channel.target_path);
      if (values.size() != times.size() * width * (track.curve == Track::Curve::cubic ? 3 : 1)) {
        fail(fmt::format("has {} times, and accessors[{}] has the wrong number of values for them", times.size(),
                         sampler.output));
      }
      source_.spend(times.size() + values.size(), sizeof(float));
      track.times.assign(times.begin(), times.end());
      track.values.assign(values.begin(), values.end());
      made.tracks.push_back(std::move(track));
    }
  }

  ModelSource& source_;
  GltfOutline outline_;
  tinygltf::Model file_;
  Model model_;
  // What has been made so far, by its index in the file.
  std::map<int, std::vector<float>> numbers_;
  std::map<std::pair<int, bool>, std::shared_ptr<const Image>> pictures_;
  std::map<int, UsedMaterial> materials_;
  std::map<int, std::vector<std::uint32_t>> meshes_;
  std::map<int, std::uint32_t> skins_;
};

}  // namespace

Model read_gltf(ModelSource& source, std::string bytes) { return GltfReader(source, std::move(bytes)).read(); }

}  // namespace phame

#include "assets/models/load_model.hpp"

#include <fmt/core.h>

#include "assets/models/model_source.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

Model read_model(ModelSource& source) {
  std::string bytes = source.read(source.path());
  const std::string extension = to_lower(source.path().extension().string());
  if (bytes.empty()) source.fail("the file is empty");
  if (bytes.starts_with("version https://git-lfs")) source.fail("it is only a Git LFS pointer; run 'git lfs pull'");
  if (extension == ".obj") return read_obj(source, std::move(bytes));
  if (extension == ".gltf" || extension == ".glb" || extension == ".vrm") return read_gltf(source, std::move(bytes));
  source.fail("a model is a .glb, .gltf or .obj file; export it as one of those");
}

}  // namespace

LoadedModel load_model(const std::filesystem::path& path) {
  ModelSource source(path);
  try {
    Model model = read_model(source);
    if (model.pieces.empty()) source.fail("it has no triangles to show");
    if (model.parts.size() > limits::model_parts.most)
      source.fail(fmt::format("it has more than {} parts", limits::model_parts.most));
    model.bytes = source.spent();
    return {std::move(model), source.files(), {}};
  } catch (const TextureFault& fault) {
    return {{}, source.files(), fault.what()};
  }
}

}  // namespace phame

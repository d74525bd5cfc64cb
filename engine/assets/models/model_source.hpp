#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "assets/atlas/texture_fault.hpp"
#include "assets/models/model.hpp"
#include "schema/limits.hpp"

namespace phame {

/// The file that a model is being read from: what the readers of both formats need of it. They end by `fail`.
class ModelSource {
 public:
  explicit ModelSource(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

  /// `line` is 0 where there is none.
  [[noreturn]] void fail(const std::string& cause, int line = 0) const { throw TextureFault(path_, line, cause); }
  /// The model's own file, or one that it names on `line`.
  std::string read(const std::filesystem::path& file, int line = 0);
  /// `what` names the picture in an error.
  std::shared_ptr<const Image> decode(std::string_view bytes, bool opaque, const std::string& what, int line);
  /// Called before memory is taken, to keep within `limits::asset_memory`.
  void spend(std::size_t count, std::size_t bytes_each);
  [[nodiscard]] std::size_t spent() const { return limits::asset_memory.most - bytes_left_; }

 private:
  std::filesystem::path path_;
  std::vector<std::filesystem::path> files_;
  std::size_t bytes_left_ = limits::asset_memory.most;
};

/// The file that `name` means to a file in `folder`, whichever way its slashes lean.
std::filesystem::path named_file(const std::filesystem::path& folder, std::string name);

Model read_gltf(ModelSource& source, std::string bytes);
Model read_obj(ModelSource& source, std::string bytes);

}  // namespace phame

#include "assets/models/model_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/decode_image.hpp"
#include "base/files.hpp"
#include "schema/limits.hpp"

namespace phame {

std::string ModelSource::read(const std::filesystem::path& file, int line) {
  const bool is_own = files_.empty();
  files_.push_back(file);
  FileContents contents = read_file(file, limits::asset_bytes.most);
  if (contents.problem.empty()) {
    spend(contents.bytes.size(), 1);
    return std::move(contents.bytes);
  }
  const std::string cause = fmt::format("cannot read '{}': {}", file.string(), contents.problem);
  if (is_own) throw TextureFault(cause);
  fail(cause, line);
}

std::shared_ptr<const Image> ModelSource::decode(std::string_view bytes, bool opaque, const std::string& what,
                                                 int line) {
  DecodedImage decoded = decode_image(bytes, opaque ? Alpha::straight : Alpha::premultiplied);
  if (!decoded.problem.empty()) fail(fmt::format("{} cannot be used: {}", what, decoded.problem), line);
  std::vector<std::uint8_t>& pixels = decoded.image.pixels;
  spend(pixels.size(), 1);
  for (std::size_t alpha = 3; opaque && alpha < pixels.size(); alpha += Image::channels) pixels[alpha] = 255;
  return std::make_shared<const Image>(std::move(decoded.image));
}

void ModelSource::spend(std::size_t count, std::size_t bytes_each) {
  if (bytes_each != 0 && count > bytes_left_ / bytes_each) {
    fail(limit_passed(limits::asset_memory));
  }
  bytes_left_ -= count * bytes_each;
}

std::filesystem::path named_file(const std::filesystem::path& folder, std::string name) {
  if (name.size() > 2 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
  name = with_slashes(std::move(name));
  // Exporters write where the file lay on the artist's machine, and a game must not depend on that.
  if (name.starts_with('/') || name.find(":/") == 1) name.erase(0, name.rfind('/') + 1);
  return (folder / name).lexically_normal();
}

}  // namespace phame

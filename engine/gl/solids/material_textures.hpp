#pragma once

#include <map>
#include <memory>

#include "gl/texture.hpp"
#include "phame/image.hpp"

namespace phame {

/// The pictures of models on the graphics card. Each is uploaded when it is first drawn.
class MaterialTextures {
 public:
  void bind(const std::shared_ptr<const Image>& image, int unit);

 private:
  std::map<std::shared_ptr<const Image>, Texture> all_;
};

}  // namespace phame

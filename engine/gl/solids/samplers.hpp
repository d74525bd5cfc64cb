#pragma once

#include <glad/gl.h>

#include <utility>
#include <vector>

#include "assets/meshes/material.hpp"

namespace phame {

/// The ways of sampling that have been used. One overrides the settings of whatever texture is on its unit.
class Samplers {
 public:
  Samplers() = default;
  ~Samplers();
  Samplers(const Samplers&) = delete;
  Samplers& operator=(const Samplers&) = delete;

  void bind(const Sampler& sampler, int unit);

 private:
  std::vector<std::pair<Sampler, GLuint>> all_;
};

}  // namespace phame

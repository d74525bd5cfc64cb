#include "gl/solids/samplers.hpp"

#include <algorithm>
#include <array>

namespace phame {
namespace {

GLuint make_sampler(const Sampler& sampler) {
  constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const GLint with_levels = sampler.smooth_minified ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
  const GLint without = sampler.smooth_minified ? GL_LINEAR : GL_NEAREST;
  GLuint name = 0;
  glGenSamplers(1, &name);
  glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps[static_cast<std::size_t>(sampler.wrap_u)]);
  glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps[static_cast<std::size_t>(sampler.wrap_v)]);
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, sampler.smooth_magnified ? GL_LINEAR : GL_NEAREST);
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, sampler.mipmaps ? with_levels : without);
  return name;
}

}  // namespace

Samplers::~Samplers() {
  for (const auto& [sampler, name] : all_) glDeleteSamplers(1, &name);
}

void Samplers::bind(const Sampler& sampler, int unit) {
  const auto found = std::ranges::find(all_, sampler, &std::pair<Sampler, GLuint>::first);
  glBindSampler(unit, found != all_.end() ? found->second : all_.emplace_back(sampler, make_sampler(sampler)).second);
}

}  // namespace phame

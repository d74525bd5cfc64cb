#include "render/solids/solid_batcher.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace phame {
namespace {

using Kept = SolidDraw::Part;
using Faces = SolidDraw::Faces;

/// The soft edges of more leaves than this are sorted only among themselves, or a mixed wood would take a draw call for
/// each tree.
constexpr std::uint32_t crowd = 64;

std::uint64_t digest_of(const MeshSurface& surface) {
  const Sampler& sampler = surface.sampler;
  const std::array<std::uint8_t, 9> flags{static_cast<std::uint8_t>(sampler.wrap_u),
                                          static_cast<std::uint8_t>(sampler.wrap_v),
                                          sampler.smooth_magnified,
                                          sampler.smooth_minified,
                                          sampler.mipmaps,
                                          surface.unlit,
                                          surface.double_sided,
                                          surface.additive,
                                          surface.may_be_clear};
  Hasher hasher;
  const auto add = [&hasher](const auto& value) { hasher.add_bytes(std::as_bytes(std::span(&value, 1))); };
  add(std::array<const void*, 3>{surface.mesh.get(), surface.material, surface.shader.code});
  add(surface.pose);
  add(surface.sheet);
  add(flags);
  add(surface.uv_transform);
  if (surface.shader.code == nullptr) return hasher.digest();
  add(surface.fit);
  add(surface.shader.time);
  hasher.add_bytes(std::as_bytes(std::span(surface.shader.uniforms)));
  return hasher.digest();
}

SlantedBox slanted(const Placement& m, const Vec3& centre, const Vec3& half) {
  return {m[0] * half.x, m[1] * half.y, m[2] * half.z, m[3] + m[0] * centre.x + m[1] * centre.y + m[2] * centre.z};
}

}  // namespace

void SolidBatcher::begin(SceneList& list, const ViewVolume& volume, ShadowFit* shadows) {
  list_ = &list;
  volume_ = &volume;
  shadows_ = shadows;
  list.surfaces.clear();
  groups_.clear();
  table_.assign(64, 0);
  staged_.clear();
  buckets_.clear();
  places_.assign(1, 0);
  blended_.clear();
}

std::uint32_t& SolidBatcher::table_entry(std::uint64_t digest) {
  for (std::size_t at = digest;; ++at) {
    std::uint32_t& entry = table_[at & (table_.size() - 1)];
    if (entry == 0 || groups_[entry - 1].digest == digest) return entry;
  }
}

std::uint32_t SolidBatcher::surface(const MeshSurface& surface) {
  if (groups_.size() * 2 > table_.size()) {
    table_.assign(table_.size() * 4, 0);
    for (std::uint32_t i = 0; i < groups_.size(); ++i) table_entry(groups_[i].digest) = i + 1;
  }
  const std::uint64_t digest = digest_of(surface);
  std::uint32_t& entry = table_entry(digest);
  if (entry != 0) return entry - 1;

  const Bounds& bounds = surface.mesh->bounds;
  Group group{digest, bounds.centre() * surface.fit.scale + surface.fit.offset,
              glm::abs(bounds.size() * surface.fit.scale) / 2.0,
              surface.shader.code != nullptr && surface.shader.code->displaces};
  // A guess, for the shadow map alone.
  if (group.is_unbounded) group.half += glm::length(group.half) / 2;
  groups_.push_back(group);
  list_->surfaces.push_back(surface);
  places_.resize(places_.size() + std::size_t{2} * ways_seen);
  entry = static_cast<std::uint32_t>(groups_.size());
  return entry - 1;
}

bool SolidBatcher::may_show(const Bounds& bounds, const Placement& placement, bool casts_shadow) const {
  const SlantedBox box = slanted(placement, bounds.centre(), bounds.size() / 2.0);
  return volume_->touches(box) || (shadows_ != nullptr && shadows_->add(box, casts_shadow, false));
}

void SolidBatcher::add(std::uint32_t surface, const Placement& placement, const Paint& paint, bool casts_shadow) {
  const std::uint32_t alpha = paint.tint >> 24U;
  if (alpha == 0) return;
  Group& group = groups_[surface];
  MeshSurface& shared = list_->surfaces[surface];
  const Placement& m = placement;
  const SlantedBox box = slanted(m, group.centre, group.half);
  const bool seen = group.is_unbounded || volume_->touches(box);
  const bool shades = shadows_ != nullptr &&
                      shadows_->add(box, casts_shadow && alpha >= 128 && !shared.additive, seen && !shared.unlit);
  if (!seen && !shades) return;

  const bool mirrored = glm::dot(glm::cross(m[0], m[1]), m[2]) < 0;
  const bool blends = alpha < 255 || shared.additive;
  if (seen && (blends || shared.may_be_clear)) {
    const auto depth = static_cast<float>(std::fmin(volume_->depth(box[3]), farthest));
    blended_.push_back({depth, depth, static_cast<std::uint32_t>(staged_.size()), surface,
                        blends ? Kept::all : Kept::translucent, mirrored});
    if (!blends) group.farthest = ++group.fringed == 1 ? depth : std::max(group.farthest, depth);
  }
  const std::uint32_t where = seen && !blends ? bucket(surface, mirrored, shades ? by_both : by_camera)
                              : shades        ? bucket(surface, mirrored, by_sun)
                                              : 0;
  ++places_[where];
  buckets_.push_back(where);
  shared.shines |= paint.specular != 0;
  const auto row = [&m](int i) { return glm::vec4(m[0][i], m[1][i], m[2][i], m[3][i]); };
  staged_.push_back({{row(0), row(1), row(2)}, paint});
}

void SolidBatcher::finish(Hasher& content) {
  list_opaque();
  list_blended();
  for (const Group& group : groups_) content.add(group.digest);
  content.add_bytes(std::as_bytes(std::span(list_->instances)));
  for (const auto* draws : {&list_->shadow_draws, &list_->opaque_draws, &list_->blended_draws}) {
    content.add(std::uint64_t{draws->size()});
    for (const SolidDraw& draw : *draws) {
      content.add_bytes(std::as_bytes(std::span<const std::uint32_t>({{draw.surface, draw.first, draw.count}})));
    }
  }
}

void SolidBatcher::list_opaque() {
  list_->shadow_draws.clear();
  list_->opaque_draws.clear();
  std::uint32_t end = 0;
  for (std::uint32_t surface = 0; surface < groups_.size(); ++surface) {
    const Faces faces = list_->surfaces[surface].double_sided ? Faces::both : Faces::front;
    for (const bool mirrored : {false, true}) {
      std::uint32_t* const starts = &places_[bucket(surface, mirrored, by_sun)];
      for (int seen = 0; seen < ways_seen; ++seen) end += std::exchange(starts[seen], end);
      if (const std::uint32_t count = starts[by_camera] - starts[by_sun]) {
        list_->shadow_draws.push_back({surface, starts[by_sun], count, Kept::all, Faces::both, mirrored});
      }
      if (const std::uint32_t count = end - starts[by_both]) {
        list_->opaque_draws.push_back({surface, starts[by_both], count, Kept::opaque, faces, mirrored});
      }
    }
  }
  list_->instances.resize(end + blended_.size());
  for (std::size_t i = 0; i < staged_.size(); ++i) {
    if (buckets_[i] != 0) list_->instances[places_[buckets_[i]]++] = staged_[i];
  }
}

void SolidBatcher::list_blended() {
  for (Blended& one : blended_) {
    const Group& group = groups_[one.surface];
    if (one.part == Kept::translucent && group.fringed > crowd) one.order = group.farthest;
  }
  std::ranges::sort(blended_, [](const Blended& a, const Blended& b) {
    return std::tie(b.order, b.depth, a.staged) < std::tie(a.order, a.depth, b.staged);
  });

  std::vector<SolidDraw>& draws = list_->blended_draws;
  draws.clear();
  auto place = static_cast<std::uint32_t>(list_->instances.size() - blended_.size());
  for (const Blended& one : blended_) {
    list_->instances[place] = staged_[one.staged];
    const MeshSurface& surface = list_->surfaces[one.surface];
    const Vec3& half = groups_[one.surface].half;
    SolidDraw draw{one.surface, place++, 1, one.part, surface.double_sided ? Faces::both : Faces::front, one.mirrored};
    if (surface.double_sided && one.part == Kept::all && !surface.additive && half.x * half.y * half.z > 0) {
      // The inside of a glass is seen through its outside.
      draw.faces = Faces::back;
      draws.push_back(draw);
      draw.faces = Faces::front;
      draws.push_back(draw);
    } else if (const auto state = [](const SolidDraw& d) { return std::tie(d.surface, d.part, d.faces, d.mirrored); };
               !draws.empty() && state(draws.back()) == state(draw)) {
      ++draws.back().count;
    } else {
      draws.push_back(draw);
    }
  }
}

}  // namespace phame

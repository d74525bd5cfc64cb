#include "render/draw_list.hpp"

#include <array>

namespace phame {

void DrawList::clear() {
  instance_count_ = 0;
  spent_ = 0;
  content_ = nullptr;
  table_.clear();
  batches_.clear();
  add_space({});
}

std::uint32_t DrawList::add_to_table(std::span<const Texel> texels) {
  const auto place = static_cast<std::uint32_t>(table_.size());
  for (const Texel& texel : texels) table_.push_back(texel);
  return place;
}

std::uint32_t DrawList::add_space(const Affine& to_pixels) {
  return add_to_table(std::array{Texel(to_pixels.x_axis, to_pixels.y_axis), Texel(to_pixels.offset, 0, 0)});
}

void DrawList::add_tile_pass(std::uint32_t number, const Clip& clip) {
  const Batch empty{static_cast<std::uint32_t>(instance_count_), {}, Blend::normal, clip};
  batches_.push_back(empty);
  batches_.back().tile_pass = number;
  // So that `use` never meets a pass.
  batches_.push_back(empty);
}

void DrawList::start_batch(const Material& material, Blend blend, const Clip& clip, bool large) {
  // A batch whose instances were all culled must not part its neighbours.
  if (!batches_.empty() && batches_.back().first == instance_count_) {
    batches_.pop_back();
    if (!batches_.empty() && batches_.back().tile_pass == 0 && join(batches_.back(), material, blend, clip, large))
      return;
  }
  batches_.push_back({static_cast<std::uint32_t>(instance_count_), material, blend, clip, large});
}

}  // namespace phame

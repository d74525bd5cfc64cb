#include "gl/passes/target_pool.hpp"

#include <algorithm>

namespace phame {

Target TargetPool::take(const Framebuffer::Shape& shape) {
  const auto found =
      std::find_if(idle_.rbegin(), idle_.rend(), [&shape](const Idle& idle) { return idle.target->shape() == shape; });
  Target target = found != idle_.rend() ? std::move(found->target) : std::make_unique<Framebuffer>(shape);
  if (found != idle_.rend()) idle_.erase(found.base() - 1);
  ++lent_;
  return target;
}

void TargetPool::give_back(Target target) {
  if (!target) return;
  --lent_;
  idle_.push_back({std::move(target)});
}

void TargetPool::end_frame() {
  // Enough for a screen that shows several frames a tick, and few enough for a size that changes on each.
  constexpr int patience = 8;
  for (Idle& idle : idle_) ++idle.frames;
  std::erase_if(idle_, [](const Idle& idle) { return idle.frames > patience; });
}

}  // namespace phame

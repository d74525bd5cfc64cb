#pragma once

#include <memory>
#include <vector>

#include "gl/framebuffer.hpp"

namespace phame {

using Target = std::unique_ptr<Framebuffer>;

/// Lends framebuffers, so that a steady frame makes none.
class TargetPool {
 public:
  /// It may hold any picture: clear it, or write every pixel.
  Target take(const Framebuffer::Shape& shape);
  /// It may be null.
  void give_back(Target target);
  /// Frees those that have lain unused for a while.
  void end_frame();

  /// How many have been made and not freed.
  [[nodiscard]] std::size_t alive() const { return lent_ + idle_.size(); }

 private:
  struct Idle {
    Target target;
    int frames = 0;
  };

  /// The latest last.
  std::vector<Idle> idle_;
  std::size_t lent_ = 0;
};

}  // namespace phame

#pragma once

#include <functional>
#include <map>
#include <span>

#include "gl/passes/target_pool.hpp"
#include "render/passes.hpp"

namespace phame {

/// Decides which of a frame's passes must be drawn, in what order and into what, and keeps their pictures.
class PassRunner {
 public:
  /// Fills a target, which may hold any picture unless the pass accumulates.
  using Draw = std::function<void(const Pass&, const Framebuffer&)>;

  /// Brings the wanted passes up to date. Unless this is a whole frame, the last one's pictures are kept too.
  void run(const Passes& passes, std::span<const std::uint32_t> wanted, bool is_frame, const Draw& draw);
  /// Of a pass that was wanted, or that the one being drawn reads.
  [[nodiscard]] const Framebuffer& picture(std::uint32_t sheet) const;
  /// Brings a render texture's up to date. They cost about as much as its picture, so they are made only on demand.
  void make_mipmaps(std::uint32_t sheet);

  [[nodiscard]] TargetPool& pool() { return pool_; }

 private:
  struct Kept {
    Target target;
    std::uint64_t key = 0;
    /// The last run that had a pass for it.
    std::uint64_t run = 0;
    bool is_of_frame = false;
    bool has_mipmaps = false;
  };
  /// A render texture's serial and era, else 0 and the key.
  using Name = std::pair<std::uint64_t, std::uint64_t>;
  /// What a run knows of one pass.
  struct Work {
    Target scratch;
    int readers = 0;
    bool is_planned = false;
  };

  static Name name_of(const Pass& pass);
  Work& work(std::uint32_t sheet) { return work_[sheet - first_pass_sheet]; }
  void drop_unused();
  void plan(std::uint32_t sheet);
  void draw_pass(std::uint32_t sheet, const Draw& draw);

  const Passes* passes_ = nullptr;
  TargetPool pool_;
  std::map<Name, Kept> kept_;
  /// Entries of that map, kept for their storage.
  std::vector<std::map<Name, Kept>::node_type> spare_;
  std::vector<Work> work_;
  std::vector<std::uint32_t> order_;
  std::uint64_t run_ = 0;
  bool is_frame_ = false;
};

}  // namespace phame

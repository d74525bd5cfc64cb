#include "gl/passes/pass_runner.hpp"
#include <utility>

namespace phame {
namespace {

Framebuffer::Shape shape_for(const Pass& pass) {
  return {.size = pass.size, .is_material = pass.life == Pass::Life::texture};
}

}  // namespace

PassRunner::Name PassRunner::name_of(const Pass& pass) {
  return pass.life == Pass::Life::texture ? Name{pass.serial, pass.era} : Name{0, pass.key};
}

void PassRunner::run(const Passes& passes, std::span<const std::uint32_t> wanted, bool is_frame, const Draw& draw) {
  passes_ = &passes;
  ++run_;
  is_frame_ = is_frame;
  drop_unused();
  for (Work& last : work_) pool_.give_back(std::move(last.scratch));
  work_.clear();
  work_.resize(passes.end() - first_pass_sheet);
  order_.clear();
  for (const std::uint32_t sheet : wanted) plan(sheet);
  for (const std::uint32_t sheet : order_) draw_pass(sheet, draw);
  pool_.end_frame();
}

void PassRunner::drop_unused() {
  for (std::uint32_t sheet = first_pass_sheet; sheet < passes_->end(); ++sheet) {
    const Pass& pass = (*passes_)[sheet];
    const auto found = pass.life != Pass::Life::scratch ? kept_.find(name_of(pass)) : kept_.end();
    if (found == kept_.end()) continue;
    found->second.run = run_;
    found->second.is_of_frame |= is_frame_;
  }
  for (auto at = kept_.begin(); at != kept_.end();) {
    const auto entry = at++;
    if (entry->second.run == run_ || (entry->second.is_of_frame && !is_frame_)) continue;
    pool_.give_back(std::move(entry->second.target));
    spare_.push_back(kept_.extract(entry));
  }
}

void PassRunner::plan(std::uint32_t sheet) {
  ++work(sheet).readers;
  if (std::exchange(work(sheet).is_planned, true)) return;
  const Pass& pass = (*passes_)[sheet];
  if (pass.life != Pass::Life::scratch) {
    const Name name = name_of(pass);
    if (!kept_.contains(name) && !spare_.empty()) {
      spare_.back().key() = name;
      spare_.back().mapped() = {};
      kept_.insert(std::move(spare_.back()));
      spare_.pop_back();
    }
    Kept& kept = kept_[name];
    // A twin may have been planned already.
    if (kept.run != 0 && kept.key == pass.key && (!kept.target || kept.target->size() == pass.size)) return;
    kept.key = pass.key;
    kept.run = run_;
    kept.is_of_frame |= is_frame_;
    if (pass.life == Pass::Life::texture && !kept.target) {
      // What it shows may read it before it is drawn.
      kept.target = pool_.take(shape_for(pass));
      kept.target->clear();
    }
  }
  for (const std::uint32_t read : pass.reads) plan(read);
  order_.push_back(sheet);
}

void PassRunner::draw_pass(std::uint32_t sheet, const Draw& draw) {
  const Pass& pass = (*passes_)[sheet];
  Target& place = pass.life == Pass::Life::scratch ? work(sheet).scratch : kept_.at(name_of(pass)).target;
  Target target = pool_.take(shape_for(pass));
  if (pass.accumulates) place->copy_to(*target);
  draw(pass, *target);
  if (pass.life == Pass::Life::texture) kept_.at(name_of(pass)).has_mipmaps = false;
  pool_.give_back(std::exchange(place, std::move(target)));
  for (const std::uint32_t read : pass.reads) {
    if (--work(read).readers == 0) pool_.give_back(std::move(work(read).scratch));
  }
}

void PassRunner::make_mipmaps(std::uint32_t sheet) {
  const Pass& pass = (*passes_)[sheet];
  if (pass.life != Pass::Life::texture) return;
  Kept& kept = kept_.at(name_of(pass));
  if (!std::exchange(kept.has_mipmaps, true)) kept.target->texture().make_mipmaps();
}

const Framebuffer& PassRunner::picture(std::uint32_t sheet) const {
  const Pass& pass = (*passes_)[sheet];
  return pass.life == Pass::Life::scratch ? *work_[sheet - first_pass_sheet].scratch : *kept_.at(name_of(pass)).target;
}

}  // namespace phame

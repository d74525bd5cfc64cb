#include "render/passes.hpp"

#include <utility>

#include "world/effects/effects.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

std::uint64_t pixel_count(Pixels size) { return static_cast<std::uint64_t>(size.x) * size.y; }

}  // namespace

void Passes::begin_frame(const WorldView& view, std::uint32_t atlas_generation) {
  atlas_generation_ = atlas_generation;
  keyed_.clear();
  view_ = &view;
  count_ = 0;
  pixels_ = 0;
}

std::uint32_t Passes::add(Pass::Kind kind, Pixels size, Pass::Life life) {
  check_limit(count_ + 1, limits::passes);
  // Those that turn out to be twins are not counted above.
  list_->spend(drawing_cost::pass);
  if (count_ == all_.size()) all_.emplace_back();
  Pass& pass = all_[count_++];
  keyed_.push_back(Keyed::no);
  pass.kind = kind;
  pass.life = life;
  pass.reads.clear();
  pass.content = {};
  pass.corner = {0, 0};
  pass.is_opaque = pass.accumulates = false;
  pass.serial = pass.era = 0;
  pass.size = {0, 0};
  resize(end() - 1, size);
  pass.drawable = pass.size;
  return end() - 1;
}

void Passes::resize(std::uint32_t sheet, Pixels size) {
  Pass& pass = (*this)[sheet];
  pixels_ -= pixel_count(pass.size);
  pass.size = {std::max(size.x, 1), std::max(size.y, 1)};
  pixels_ += pixel_count(pass.size);
  check_limit(pixels_, limits::pass_pixels);
}

void Passes::read(std::uint32_t reader, std::uint32_t sheet) {
  // A pass's number differs from frame to frame, so it is its key that counts.
  (*this)[reader].content.add(std::uint64_t{std::min(sheet, first_pass_sheet)});
  if (is_pass(sheet)) (*this)[reader].reads.push_back(sheet);
}

// Each pass has a list and table of its own, so that the same picture gives the same bytes wherever it comes in a
// frame.
void Passes::begin_list(std::uint32_t sheet) {
  std::swap(*list_, (*this)[sheet].list);
  list_->clear();
  list_->go_on_from((*this)[sheet].list);
  list_->report_to(&(*this)[sheet].content);
  looks_->forget_styles();
}

void Passes::end_list(std::uint32_t sheet) {
  Pass& pass = (*this)[sheet];
  std::swap(*list_, pass.list);
  list_->go_on_from(pass.list);
  looks_->forget_styles();
  // What a list reads must be drawn however little of it counts.
  for (const Batch& batch : pass.list.batches()) read(sheet, batch.material.sheet);
  if (pass.accumulates) return;
  pass.content.add_bytes(std::as_bytes(pass.list.instances()));
  pass.content.add_bytes(std::as_bytes(pass.list.table()));
  for (const Batch& batch : pass.list.batches()) {
    const Clip& clip = batch.clip;
    const std::array<std::int64_t, 7> state{
        batch.first, static_cast<int>(batch.blend), clip.min.x, clip.min.y, clip.max.x, clip.max.y, clip.turned};
    pass.content.add_bytes(std::as_bytes(std::span(state)));
  }
}

std::uint32_t Passes::shared(std::uint32_t first, std::uint32_t sheet) {
  const auto is_keyed = [this](std::uint32_t one) { return keyed_[one - first_pass_sheet] == Keyed::yes; };
  // What a render texture holds is not known until the end of the frame.
  for (std::uint32_t one = first; one < end(); ++one) {
    const auto is_known = [&](std::uint32_t read) { return read >= first || is_keyed(read); };
    if ((*this)[one].life == Pass::Life::texture || !std::ranges::all_of((*this)[one].reads, is_known)) return sheet;
  }
  const std::uint64_t key = key_of(sheet);
  std::uint32_t& twin = results_[key % results_.size()];
  const bool is_earlier = is_pass(twin) && twin < first && is_keyed(twin) && (*this)[twin].life == Pass::Life::cached;
  if (!is_earlier || (*this)[twin].key != key) return twin = sheet;
  for (; end() > first; --count_) pixels_ -= pixel_count(all_[count_ - 1].size);
  keyed_.resize(count_);
  return twin;
}

void Passes::finish() {
  for (std::uint32_t sheet = first_pass_sheet; sheet < end(); ++sheet) key_of(sheet);
}

std::uint64_t Passes::key_of(std::uint32_t sheet) {
  Pass& pass = (*this)[sheet];
  Keyed& keyed = keyed_[sheet - first_pass_sheet];
  if (keyed == Keyed::yes) return pass.key;
  // One that accumulates is drawn once a tick, and one that shows itself has a new past on each.
  if (pass.accumulates || keyed == Keyed::under_way) {
    Hasher moment;
    moment.add(pass.serial);
    moment.add(view_->effects->tick());
    return pass.key = moment.digest();
  }
  keyed = Keyed::under_way;
  Hasher key = pass.content;
  const std::int64_t ground = pass.is_opaque ? std::int64_t{to_tint(view_->window.background)} : -1;
  key.add_bytes(std::as_bytes(std::span<const Pixels>(std::array{pass.size, pass.corner, pass.drawable})));
  key.add_bytes(std::as_bytes(std::span<const std::int64_t>(
      std::array<std::int64_t, 3>{static_cast<int>(pass.kind), atlas_generation_, ground})));
  for (const std::uint32_t read : pass.reads) key.add(key_of(read));
  keyed = Keyed::yes;
  return pass.key = key.digest();
}

}  // namespace phame

#include "runtime/explore/frontier.hpp"

#include <algorithm>
#include <bit>

namespace phame {
namespace {

constexpr std::size_t most_cells = 1'000'000;
/// Of each sort, so many traits are paired.
constexpr std::size_t most_paired = 12;
constexpr std::size_t most_kept_in_aspect = 48;

}  // namespace

double Frontier::Kept::weight() const {
  const double visits = 1.0 + cell->visits;
  return 1 / (visits * visits * (setting != nullptr ? setting->visits : 1));
}

bool Frontier::note(std::span<const Trait> traits, std::uint64_t tick, const Keeper& keeper) {
  struct Varied {
    const Trait* trait;
    const Cell* cell;
  };
  const Visit now{tick, keeper};
  std::vector<Varied> values;
  std::vector<Varied> places;
  bool is_new = false;
  for (const Trait& trait : traits) {
    Aspect& aspect = aspects_[{trait.id, trait.id}];
    const std::size_t known = aspect.cells.size();
    const Cell* cell = visit(aspect, trait.value, nullptr, now);
    is_new = is_new || aspect.cells.size() > known;
    std::vector<Varied>& sort = trait.is_place ? places : values;
    if (cell != nullptr && aspect.cells.size() > 1 && sort.size() < most_paired) sort.push_back({&trait, cell});
  }
  const auto visit_pair = [&](const Trait& a, const Trait& b, const Cell* setting) {
    visit(aspects_[{a.id, b.id}], std::rotl(a.value, 21) ^ b.value, setting, now);
  };
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Varied& one = values[i];
    for (const Varied& place : places) visit_pair(*one.trait, *place.trait, one.cell);
    for (const Varied& other : std::span(values).subspan(i + 1))
      visit_pair(*one.trait, *other.trait, one.cell->visits < other.cell->visits ? one.cell : other.cell);
  }
  return is_new;
}

Frontier::Cell* Frontier::visit(Aspect& aspect, std::uint64_t value, const Cell* setting, const Visit& now) {
  if (cell_count_ == most_cells && !aspect.cells.contains(value)) return nullptr;
  const auto [found, added] = aspect.cells.try_emplace(value);
  cell_count_ += added ? 1 : 0;
  Cell& cell = found->second;
  if (std::exchange(cell.last_stretch, stretch_) == stretch_) return &cell;
  ++cell.visits;
  if (!now.keeper || aspect.cells.size() == 1) return &cell;

  // The first way to a cell may be a doomed one, so later ways get a chance. A quicker one is better in any case.
  const bool is_lucky = random_.below(cell.visits) == 0;
  const auto earlier = std::ranges::find(aspect.kept, &cell, &Kept::cell);
  if (earlier == aspect.kept.end()) {
    if (is_lucky) keep(aspect, {&cell, setting, nullptr}, now.keeper);
  } else if (is_lucky || now.tick < earlier->moment->tick) {
    earlier->moment = now.keeper();
  }
  return &cell;
}

void Frontier::keep(Aspect& aspect, Kept kept, const Keeper& keeper) {
  if (kept_count_ >= most_moments_ || aspect.kept.size() == most_kept_in_aspect) {
    Aspect* fullest = new_steps_.kept.size() > aspect.kept.size() ? &new_steps_ : &aspect;
    for (auto& other : aspects_) {
      if (other.second.kept.size() > fullest->kept.size()) fullest = &other.second;
    }
    if (fullest->kept.empty()) return;
    const auto least = std::ranges::min_element(fullest->kept, {}, &Kept::weight);
    if (fullest == &aspect && least->weight() > kept.weight()) return;
    fullest->kept.erase(least);
    --kept_count_;
  }
  kept.moment = keeper();
  aspect.kept.push_back(std::move(kept));
  ++kept_count_;
}

void Frontier::note_new_step(const Keeper& keeper) {
  keep(new_steps_, {&new_steps_.cells[new_steps_.cells.size()], nullptr, nullptr}, keeper);
}

Frontier::Kept& Frontier::pick_in(Aspect& aspect) {
  double left = 0;
  for (const Kept& kept : aspect.kept) left += kept.weight();
  left *= random_.unit();
  for (Kept& kept : aspect.kept) {
    if ((left -= kept.weight()) < 0) return kept;
  }
  return aspect.kept.back();
}

std::shared_ptr<const Moment> Frontier::pick() {
  std::vector<Aspect*> choices;
  for (auto& aspect : aspects_) {
    if (!aspect.second.kept.empty()) choices.push_back(&aspect.second);
  }
  if (!choices.empty() && (new_steps_.kept.empty() || random_.below(5) != 0))
    return pick_in(*choices[random_.below(choices.size())]).moment;
  if (new_steps_.kept.empty()) return nullptr;
  Kept& kept = pick_in(new_steps_);
  ++kept.cell->visits;
  return kept.moment;
}

}  // namespace phame

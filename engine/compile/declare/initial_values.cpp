#include "compile/declare/initial_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "compile/code/definitions.hpp"

namespace phame {
namespace {

/// A var is replaced whole; only a property, of four slots at most, can be replaced in part.
bool still_writes(const Initialiser& initialiser, std::uint32_t component) {
  return initialiser.place.bank == Bank::var || (initialiser.overridden >> component & 1U) == 0;
}

/// Takes `place` from an earlier initialiser; true if nothing is left of it.
bool take_from(Initialiser& earlier, const StoredPlace& place) {
  if (earlier.place.bank == Bank::var) return place.covers(Bank::var, earlier.place.offset);
  for (std::uint32_t i = 0; i < earlier.place.width; ++i) {
    if (place.covers(earlier.place.bank, earlier.place.offset + i)) earlier.overridden |= 1U << i;
  }
  return earlier.overridden == (1U << earlier.place.width) - 1;
}

}  // namespace

void InitialValues::give(const StoredPlace& place, ValueSymbol& value) {
  compile_initial(unit_, value);
  Slot* slots = place.bank == Bank::column ? made_.properties.columns.data()
                : place.bank == Bank::look ? made_.properties.look.data()
                                           : made_.initial_vars.data();
  if (std::any_of(slots + place.offset, slots + place.offset + place.width,
                  [](Slot slot) { return slot.is(Tag::uninitialised); })) {
    unit_.cost.add(made_.initialisers.size() * 4, value.at);
    std::vector<Initialiser> kept;
    for (Initialiser& earlier : made_.initialisers) {
      if (!take_from(earlier, place)) kept.push_back(std::move(earlier));
    }
    made_.initialisers = std::move(kept);
  }
  if (value.constant.size() == place.width) {
    std::ranges::copy(value.constant, slots + place.offset);
    return;
  }
  std::fill_n(slots + place.offset, place.width, Slot::marker(Tag::uninitialised));
  made_.initialisers.push_back({value.name, value.written->at, place, value.function, 0, value.bound});
}

std::vector<std::vector<std::size_t>> InitialValues::needs() const {
  const std::vector<Initialiser>& all = made_.initialisers;
  std::map<std::pair<Bank, std::uint32_t>, std::size_t> writers;
  for (std::size_t writer = 0; writer < all.size(); ++writer) {
    const StoredPlace& place = all[writer].place;
    unit_.cost.add(std::uint64_t{place.width} * 20, all[writer].at);
    for (std::uint32_t i = 0; i < place.width; ++i) {
      if (still_writes(all[writer], i)) writers[{place.bank, place.offset + i}] = writer;
    }
  }
  std::vector<std::vector<std::size_t>> needed(all.size());
  for (std::size_t reader = 0; reader < all.size(); ++reader) {
    std::set<std::size_t> found;
    for (const SelfRead& read : unit_.facts[all[reader].function].self_reads) {
      unit_.cost.add(std::uint64_t{read.place.width} * 20, all[reader].at);
      const std::uint32_t first = read.place.offset + (read.var != nullptr ? read.var->offset : 0);
      for (std::uint32_t i = 0; i < read.place.width; ++i) {
        if (const auto writer = writers.find({read.place.bank, first + i}); writer != writers.end())
          found.insert(writer->second);
      }
    }
    needed[reader].assign(found.begin(), found.end());
  }
  return needed;
}

void InitialValues::check_for_circles() const {
  const std::vector<Initialiser>& all = made_.initialisers;
  const std::vector<std::vector<std::size_t>> needed = needs();
  std::vector<Settling> progress(all.size());
  // Each step of the path holds an initialiser and how many of its needs have been tried.
  std::vector<std::pair<std::size_t, std::size_t>> path;
  for (std::size_t start = 0; start < all.size(); ++start) {
    if (progress[start] == Settling::untouched) path.emplace_back(start, 0);
    while (!path.empty()) {
      const std::size_t reader = path.back().first;
      const std::size_t tried = path.back().second++;
      progress[reader] = tried < needed[reader].size() ? Settling::under_way : Settling::done;
      if (progress[reader] == Settling::done) {
        path.pop_back();
      } else if (const std::size_t next = needed[reader][tried]; progress[next] == Settling::untouched) {
        path.emplace_back(next, 0);
      } else if (progress[next] == Settling::under_way) {
        unit_.report(ErrorKind::circular_definition, all[reader].at,
                     next == reader ? fmt::format("the initial value of '{}' reads itself", all[next].name)
                                    : fmt::format("the initial values of '{}' and '{}' need each other, in a circle",
                                                  all[reader].name, all[next].name));
      }
    }
  }
}

}  // namespace phame

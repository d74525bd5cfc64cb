#include "compile/declare/initial_values.hpp"

#include <fmt/core.h>

#include <algorithm>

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
  std::vector<Initialiser> kept;
  for (Initialiser& earlier : made_.initialisers) {
    if (!take_from(earlier, place)) kept.push_back(std::move(earlier));
  }
  made_.initialisers = std::move(kept);

  Slot* slots = place.bank == Bank::column ? made_.properties.columns.data()
                : place.bank == Bank::look ? made_.properties.look.data()
                                           : made_.initial_vars.data();
  if (value.constant.size() == place.width) {
    std::ranges::copy(value.constant, slots + place.offset);
    return;
  }
  std::fill_n(slots + place.offset, place.width, Slot::marker(Tag::uninitialised));
  made_.initialisers.push_back({value.name, value.written->at, place, value.function, 0, value.bound});
}

bool InitialValues::reads(const Initialiser& reader, const Initialiser& writer) const {
  for (const SelfRead& read : unit_.facts[reader.function].self_reads) {
    StoredPlace place = read.place;
    if (read.var != nullptr) place.offset += read.var->offset;
    for (std::uint32_t i = 0; i < writer.place.width; ++i) {
      if (still_writes(writer, i) && place.covers(writer.place.bank, writer.place.offset + i)) return true;
    }
  }
  return false;
}

void InitialValues::check_for_circles() const {
  const std::vector<Initialiser>& all = made_.initialisers;
  std::vector<Settling> progress(all.size());
  // Each step of the path holds an initialiser and the next one to try from it.
  std::vector<std::pair<std::size_t, std::size_t>> path;
  for (std::size_t start = 0; start < all.size(); ++start) {
    if (progress[start] == Settling::untouched) path.emplace_back(start, 0);
    while (!path.empty()) {
      const std::size_t reader = path.back().first;
      const std::size_t next = path.back().second++;
      progress[reader] = next < all.size() ? Settling::under_way : Settling::done;
      if (next == all.size()) {
        path.pop_back();
      } else if (progress[next] != Settling::done && reads(all[reader], all[next])) {
        if (progress[next] == Settling::untouched) {
          path.emplace_back(next, 0);
          continue;
        }
        unit_.report(ErrorKind::circular_definition, all[reader].at,
                     next == reader ? fmt::format("the initial value of '{}' reads itself", all[next].name)
                                    : fmt::format("the initial values of '{}' and '{}' need each other, in a circle",
                                                  all[reader].name, all[next].name));
      }
    }
  }
}

}  // namespace phame

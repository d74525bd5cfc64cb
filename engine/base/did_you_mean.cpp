#include <algorithm>
#include <array>

#include "base/diagnostics.hpp"

namespace phame {
namespace {

constexpr std::size_t longest_name = 100;

thread_local std::uint64_t compared = 0;

// A letter in the wrong case costs less than any other slip, and swapped letters less than a wrong one.
constexpr int case_cost = 1;
constexpr int swap_cost = 9;
constexpr int edit_cost = 10;

char folded(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

int replacement_cost(char from, char to) {
  if (from == to) return 0;
  return folded(from) == folded(to) ? case_cost : edit_cost;
}

/// The cheapest way to turn `from` into `to`. It gives up, with some greater cost, once that must exceed `most`.
int distance(std::string_view from, std::string_view to, int most) {
  // Names in a large game differ mostly in a few letters.
  const auto shared_start = std::ranges::mismatch(from, to).in1 - from.begin();
  from.remove_prefix(shared_start);
  to.remove_prefix(shared_start);
  while (!from.empty() && !to.empty() && from.back() == to.back()) {
    from.remove_suffix(1);
    to.remove_suffix(1);
  }
  std::array<std::array<int, longest_name + 1>, 3> rows;
  for (std::size_t j = 0; j <= to.size(); ++j) rows[0][j] = static_cast<int>(j) * edit_cost;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    int least = row[0] = static_cast<int>(i) * edit_cost;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] =
          std::min(above[j - 1] + replacement_cost(from[i - 1], to[j - 1]), std::min(above[j], row[j - 1]) + edit_cost);
      if (i > 1 && j > 1 && folded(from[i - 1]) == folded(to[j - 2]) && folded(from[i - 2]) == folded(to[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + swap_cost);
      }
      least = std::min(least, row[j]);
    }
    if (least > most + edit_cost - swap_cost) return least;
  }
  return rows[from.size() % 3][to.size()];
}

}  // namespace

std::uint64_t candidates_compared() { return compared; }

std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates) {
  compared += candidates.size();
  if (name.empty() || name.size() > longest_name) return {};
  // One slip in three letters, three at most. The remainder pays for wrong case, or for a swap in two letters.
  const int slips = std::min(static_cast<int>(name.size()) / 3, 3);
  int most = (slips * edit_cost) + swap_cost;
  const std::string* best = nullptr;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > longest_name || candidate == name) continue;
    const auto [shorter, longer] = std::minmax({name.size(), candidate.size()});
    if (static_cast<int>(longer - shorter) * edit_cost > most) continue;
    const int cost = distance(name, candidate, most);
    // Ties go by the alphabet, so the answer does not depend on the candidates' order.
    if (cost < most || (cost == most && (best == nullptr || candidate < *best))) {
      best = &candidate;
      most = cost;
    }
  }
  return best == nullptr ? std::string() : "did you mean '" + *best + "'?";
}

}  // namespace phame

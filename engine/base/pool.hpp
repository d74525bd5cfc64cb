#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/prefetch.hpp"

namespace phame {

/// Objects named by index, with freed ones used again, last freed first. Index 0 is never handed out.
template <typename Item>
class Pool {
 public:
  /// An item that is new, or as its last user left it.
  std::uint32_t acquire() {
    if (free_.empty()) {
      items_.emplace_back();
      // Keeps `release` from allocating in a tick that made nothing new.
      if (free_.capacity() < items_.size()) free_.reserve(items_.capacity());
      return end() - 1;
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    // Memory takes about as long to come as a few take to make.
    if (free_.size() >= 4) prefetch(&items_[free_[free_.size() - 4]]);
    return index;
  }
  void release(std::uint32_t index) { free_.push_back(index); }
  /// Has the free ones handed out from the lowest up, and sets aside those that share a group of eight with one in use,
  /// unless they outnumber those.
  void reuse_in_groups() {
    constexpr std::uint32_t group = 8;
    constexpr std::uint8_t all = 0xFF;
    std::vector<std::uint8_t> groups(end() / group + 1);
    for (const auto* list : {&free_, &set_aside_}) {
      for (const std::uint32_t index : *list) groups[index / group] |= 1U << (index % group);
    }
    const std::size_t scattered = free_.size() + set_aside_.size() - group * std::ranges::count(groups, all);
    const bool takes_all = scattered > live();
    free_.clear();
    set_aside_.clear();
    for (auto at = static_cast<std::uint32_t>(groups.size()); at-- > 0;) {
      std::vector<std::uint32_t>& list = takes_all || groups[at] == all ? free_ : set_aside_;
      for (std::uint32_t bits = groups[at]; bits != 0; bits ^= std::bit_floor(bits))
        list.push_back(at * group + std::bit_width(bits) - 1);
    }
  }

  Item& operator[](std::uint32_t index) { return items_[index]; }
  const Item& operator[](std::uint32_t index) const { return items_[index]; }
  /// One past the highest index ever handed out.
  [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(items_.size()); }
  [[nodiscard]] std::size_t live() const { return items_.size() - 1 - free_.size() - set_aside_.size(); }
  [[nodiscard]] const std::vector<std::uint32_t>& released() const { return free_; }
  [[nodiscard]] const std::vector<std::uint32_t>& set_aside() const { return set_aside_; }

 private:
  std::vector<Item> items_ = std::vector<Item>(1);
  std::vector<std::uint32_t> free_;
  std::vector<std::uint32_t> set_aside_;
};

/// Which items of a pool a sweep must leave alone: those that were reached, and those that are free already.
class Marks {
 public:
  template <typename Item>
  void reset(const Pool<Item>& pool) {
    marked_.assign(pool.end(), 0);
    marked_[0] = 1;
    for (const std::uint32_t index : pool.released()) marked_[index] = 1;
    for (const std::uint32_t index : pool.set_aside()) marked_[index] = 1;
  }
  /// True the first time.
  bool mark(std::uint32_t index) {
    if (marked_[index] != 0) return false;
    marked_[index] = 1;
    return true;
  }
  /// The same, without a branch.
  bool mark_if(std::uint32_t index, bool wanted) {
    const std::uint8_t before = marked_[index];
    marked_[index] = before | static_cast<std::uint8_t>(wanted);
    return marked_[index] != before;
  }
  void list_unmarked(std::vector<std::uint32_t>& out) const {
    out.resize(std::ranges::count(marked_, 0) + 1);
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < marked_.size(); ++index) {
      out[count] = index;
      count += 1U - marked_[index];
    }
    out.pop_back();
  }
  [[nodiscard]] bool marked(std::uint32_t index) const { return marked_[index] != 0; }

 private:
  std::vector<std::uint8_t> marked_;
};

}  // namespace phame

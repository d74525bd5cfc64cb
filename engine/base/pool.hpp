#pragma once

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
    prefetch(&items_[upcoming()]);
    return index;
  }
  /// A freed one that is soon to be acquired, else 0. Memory takes about as long to come as a few take to make.
  [[nodiscard]] std::uint32_t upcoming() const { return free_.size() >= 4 ? free_[free_.size() - 4] : 0; }
  void release(std::uint32_t index) { free_.push_back(index); }

  Item& operator[](std::uint32_t index) { return items_[index]; }
  const Item& operator[](std::uint32_t index) const { return items_[index]; }
  /// One past the highest index ever handed out.
  [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(items_.size()); }
  [[nodiscard]] std::size_t live() const { return items_.size() - 1 - free_.size(); }
  [[nodiscard]] const std::vector<std::uint32_t>& released() const { return free_; }

 private:
  std::vector<Item> items_ = std::vector<Item>(1);
  std::vector<std::uint32_t> free_;
};

/// Which items of a pool a sweep must leave alone: those that were reached, and those that are free already.
class Marks {
 public:
  template <typename Item>
  void reset(const Pool<Item>& pool) {
    marked_.assign(pool.end(), 0);
    marked_[0] = 1;
    for (const std::uint32_t index : pool.released()) marked_[index] = 1;
  }
  /// True the first time.
  bool mark(std::uint32_t index) {
    if (marked_[index] != 0) return false;
    marked_[index] = 1;
    return true;
  }
  [[nodiscard]] bool marked(std::uint32_t index) const { return marked_[index] != 0; }

 private:
  std::vector<std::uint8_t> marked_;
};

}  // namespace phame

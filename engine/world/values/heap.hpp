#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/pool.hpp"
#include "base/slot.hpp"

namespace phame {

/// A text has its own bytes, or is the start of a longer one's. That lets `line += word` take time only for the word.
struct TextObject {
  static constexpr std::uint32_t uncounted = ~0U;

  std::string bytes;
  /// The text that holds its bytes, and that no slot refers to.
  std::uint32_t holder = 0;
  std::uint32_t length = 0;
  std::uint32_t characters = uncounted;
};

/// A list, or a map's values. Items lie flat: a list of vec2 has two slots for each.
struct ListObject {
  std::vector<Slot> items;
  /// More than one place may hold it, so the next write must copy it first.
  bool shared = false;
};

struct MapObject : ListObject {
  struct KeyHash {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard's name
    std::size_t operator()(std::string_view key) const { return std::hash<std::string_view>{}(key); }
  };

  /// In order of insertion, `Tag::unset` where one was erased.
  std::vector<Slot> keys;
  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<std::string, std::uint32_t, KeyHash, std::equal_to<>> positions;
};

/// Texts, lists and maps. Nothing is counted: assignment marks a list or map as shared, and a sweep frees what no slot
/// refers to. Making an object ends every reference to another of its kind.
class Heap {
 public:
  explicit Heap(const std::deque<std::string>& constant_texts);

  [[nodiscard]] std::string_view text(Slot slot) const {
    if (slot.is(Tag::constant_text)) return (*constant_texts_)[slot.index()];
    const TextObject& object = texts_[slot.index()];
    return {(object.holder != 0 ? texts_[object.holder] : object).bytes.data(), object.length};
  }
  /// They are counted once.
  std::size_t characters(Slot text);
  [[nodiscard]] ListObject& list(Slot slot) { return lists_[slot.index()]; }
  [[nodiscard]] const ListObject& list(Slot slot) const { return lists_[slot.index()]; }
  [[nodiscard]] MapObject& map(Slot slot) { return maps_[slot.index()]; }
  [[nodiscard]] const MapObject& map(Slot slot) const { return maps_[slot.index()]; }

  Slot make_text(std::string_view text);
  [[nodiscard]] bool is_worth_extending(Slot stem) const { return text(stem).size() >= 256; }
  /// `stem` and then `more`, which lies in no text.
  Slot extend_text(Slot stem, std::string_view more);
  /// An empty list with room for `slots`.
  Slot make_list(std::size_t slots = 0);
  Slot make_map();
  /// Adds slots, which lie in no list, to the end of one.
  void append(Slot to, const Slot* slots, std::size_t count);

  /// Notes that `slot`, if it is a list or map, is now held in one more place.
  void share(Slot slot) {
    if (slot.is(Tag::list)) list(slot).shared = true;
    if (slot.is(Tag::map)) map(slot).shared = true;
  }
  void share(const Slot* slots, std::size_t count);
  /// Copies that may be written to.
  Slot copy_list(Slot slot);
  Slot copy_map(Slot slot);

  /// The value under `key`, `width` slots long, or null.
  [[nodiscard]] const Slot* find(Slot map, std::string_view key, std::uint32_t width) const;
  /// The value under `key`, which is added if it is new.
  Slot* find_or_add(Slot map, Slot key, std::uint32_t width);
  void erase(Slot map, std::string_view key, std::uint32_t width);

  /// Counts memory that an object has taken.
  void charge(std::size_t bytes) { bytes_ += bytes; }
  /// Garbage included.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] bool wants_sweep() const { return bytes_ > sweep_at_; }

  void begin_marking();
  /// Marks what `slot` refers to. The first time, the slots that it holds are added to `found`.
  void mark(Slot slot, std::vector<Slot>& found);
  /// `roots` is how many slots marking had to read; it spaces the sweeps out.
  void sweep(std::size_t roots);

 private:
  const std::deque<std::string>* constant_texts_;
  Pool<TextObject> texts_;
  Pool<ListObject> lists_;
  Pool<MapObject> maps_;
  Marks text_marks_;
  Marks list_marks_;
  Marks map_marks_;
  std::size_t bytes_ = 0;
  std::size_t sweep_at_;
};

}  // namespace phame

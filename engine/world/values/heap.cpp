#include "world/values/heap.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

constexpr std::size_t least_garbage = 1U << 20U;
/// A freed object keeps a buffer this small, so that churn does not reach the allocator.
constexpr std::size_t kept_buffer_bytes = 256;
constexpr std::size_t bytes_per_map_key = 80;

std::size_t bytes_of(const TextObject& text) { return sizeof text + text.bytes.size(); }
std::size_t bytes_of(const ListObject& list) { return sizeof list + list.items.size() * sizeof(Slot); }
std::size_t bytes_of(const MapObject& map) {
  return sizeof map + map.items.size() * sizeof(Slot) + map.keys.size() * bytes_per_map_key;
}

void reset(TextObject& text) {
  if (text.bytes.capacity() > kept_buffer_bytes) std::string().swap(text.bytes);
  text.bytes.clear();
  text.holder = 0;
  text.characters = TextObject::uncounted;
}
void reset(ListObject& list) {
  if (list.items.capacity() * sizeof(Slot) > kept_buffer_bytes) list = {};
  list.items.clear();
  list.shared = false;
}
void reset(MapObject& map) { map = {}; }

/// Returns the bytes that stay.
template <typename Item>
std::size_t sweep_pool(Pool<Item>& pool, const Marks& marks) {
  std::size_t bytes = 0;
  for (std::uint32_t index = pool.end() - 1; index > 0; --index) {
    if (!marks.marked(index)) {
      reset(pool[index]);
      pool.release(index);
    }
    bytes += bytes_of(pool[index]);
  }
  return bytes - pool.released().size() * sizeof(Item);
}

}  // namespace

Heap::Heap(const std::deque<std::string>& constant_texts) : constant_texts_(&constant_texts), sweep_at_(least_garbage) {
  // The empty list and map stand for every zero slot.
  lists_[0].shared = true;
  maps_[0].shared = true;
}

Slot Heap::make_text(std::string_view text) {
  if (text.empty()) return {};
  check_limit(text.size(), limits::text_bytes);
  charge(sizeof(TextObject) + text.size());
  // `text` may lie in the pool, which may be about to grow.
  const std::string copy(texts_.released().empty() ? text : "");
  const std::uint32_t index = texts_.acquire();
  texts_[index].bytes.assign(copy.empty() ? text : copy);
  texts_[index].length = static_cast<std::uint32_t>(text.size());
  return Slot::reference(Tag::text, index);
}

Slot Heap::extend_text(Slot stem, std::string_view more) {
  const std::size_t length = text(stem).size();
  check_limit(length + more.size(), limits::text_bytes);
  std::uint32_t holder = stem.is(Tag::text) ? texts_[stem.index()].holder : 0;
  if (holder == 0 || texts_[holder].bytes.size() != length) holder = make_text(text(stem)).index();
  charge(sizeof(TextObject) + more.size());
  texts_[holder].bytes += more;
  const std::uint32_t index = texts_.acquire();
  texts_[index].holder = holder;
  texts_[index].length = static_cast<std::uint32_t>(length + more.size());
  if (stem.is(Tag::text) && texts_[stem.index()].characters != TextObject::uncounted)
    texts_[index].characters = texts_[stem.index()].characters + static_cast<std::uint32_t>(character_count(more));
  return Slot::reference(Tag::text, index);
}

std::size_t Heap::characters(Slot text) {
  if (!text.is(Tag::text)) return character_count(this->text(text));
  std::uint32_t& count = texts_[text.index()].characters;
  if (count == TextObject::uncounted) count = static_cast<std::uint32_t>(character_count(this->text(text)));
  return count;
}

Slot Heap::make_list(std::size_t slots) {
  check_limit(slots, limits::list_length);
  charge(sizeof(ListObject) + slots * sizeof(Slot));
  const std::uint32_t index = lists_.acquire();
  lists_[index].items.reserve(slots);
  return Slot::reference(Tag::list, index);
}

Slot Heap::make_map() {
  charge(sizeof(MapObject));
  return Slot::reference(Tag::map, maps_.acquire());
}

void Heap::append(Slot to, const Slot* slots, std::size_t count) {
  std::vector<Slot>& items = list(to).items;
  check_limit(items.size() + count, limits::list_length);
  charge(count * sizeof(Slot));
  for (std::size_t i = 0; i < count; ++i) items.push_back(slots[i]);
}

void Heap::share(const Slot* slots, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) share(slots[i]);
}

Slot Heap::copy_list(Slot slot) {
  const Slot copy = make_list(list(slot).items.size());
  std::vector<Slot>& items = list(copy).items;
  items = list(slot).items;
  share(items.data(), items.size());
  return copy;
}

Slot Heap::copy_map(Slot slot) {
  const Slot copy = make_map();
  MapObject& object = map(copy);
  object = map(slot);
  object.shared = false;
  share(object.items.data(), object.items.size());
  charge(bytes_of(object));
  return copy;
}

const Slot* Heap::find(Slot map, std::string_view key, std::uint32_t width) const {
  const MapObject& object = this->map(map);
  const auto found = object.positions.find(key);
  return found == object.positions.end() ? nullptr : object.items.data() + std::size_t{found->second} * width;
}

Slot* Heap::find_or_add(Slot map, Slot key, std::uint32_t width) {
  MapObject& object = this->map(map);
  auto found = object.positions.find(text(key));
  if (found == object.positions.end()) {
    check_limit(object.items.size() + width, limits::list_length);
    charge(bytes_per_map_key + text(key).size() + width * sizeof(Slot));
    found = object.positions.emplace(text(key), static_cast<std::uint32_t>(object.keys.size())).first;
    object.keys.push_back(key);
    object.items.resize(object.items.size() + width);
  }
  return object.items.data() + std::size_t{found->second} * width;
}

void Heap::erase(Slot map, std::string_view key, std::uint32_t width) {
  MapObject& object = this->map(map);
  const auto found = object.positions.find(key);
  if (found == object.positions.end()) return;
  object.keys[found->second] = Slot::marker(Tag::unset);
  std::fill_n(object.items.data() + std::size_t{found->second} * width, width, Slot{});
  object.positions.erase(found);
  if (object.positions.size() * 2 >= object.keys.size()) return;

  std::size_t kept = 0;
  for (std::size_t i = 0; i < object.keys.size(); ++i) {
    if (object.keys[i].is(Tag::unset)) continue;
    object.positions.find(text(object.keys[i]))->second = static_cast<std::uint32_t>(kept);
    if (kept != i) std::copy_n(object.items.data() + i * width, width, object.items.data() + kept * width);
    object.keys[kept++] = object.keys[i];
  }
  object.keys.resize(kept);
  object.items.resize(kept * width);
}

void Heap::begin_marking() {
  text_marks_.reset(texts_);
  list_marks_.reset(lists_);
  map_marks_.reset(maps_);
}

void Heap::mark(Slot slot, std::vector<Slot>& found) {
  const auto add_references = [&found](const std::vector<Slot>& slots) {
    for (const Slot held : slots) {
      if (held.is_marker()) found.push_back(held);
    }
  };
  if (slot.is(Tag::text)) {
    text_marks_.mark(slot.index());
    text_marks_.mark(texts_[slot.index()].holder);
  } else if (slot.is(Tag::list) && list_marks_.mark(slot.index())) {
    add_references(list(slot).items);
  } else if (slot.is(Tag::map) && map_marks_.mark(slot.index())) {
    add_references(map(slot).items);
    add_references(map(slot).keys);
  }
}

void Heap::sweep(std::size_t roots) {
  bytes_ = sweep_pool(texts_, text_marks_) + sweep_pool(lists_, list_marks_) + sweep_pool(maps_, map_marks_);
  sweep_at_ =
      bytes_ + std::clamp(bytes_ + roots * sizeof(Slot), least_garbage, std::size_t{limits::heap_bytes.most / 4});
  check_limit(bytes_, limits::heap_bytes);
}

}  // namespace phame

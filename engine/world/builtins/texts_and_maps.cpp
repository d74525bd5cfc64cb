#include <algorithm>

#include "base/number_text.hpp"
#include "base/utf8.hpp"
#include "compile/program/names_to_values.hpp"
#include "world/builtins/builtins.hpp"
#include "world/builtins/slices.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// Whoever asks for it goes on to read it.
std::string_view text_of(const Call& call, std::size_t slot) {
  const std::string_view text = call.world.heap.text(call.arguments[slot]);
  call.world.spent.add_work(text);
  return text;
}

/// As `find`, which for a long part that nearly matches all over takes the product of their lengths.
std::size_t find_part(const Call& call, std::string_view text, std::string_view part) {
  const std::string_view start = part.substr(0, 64);
  std::size_t at = text.find(start);
  for (; at != std::string_view::npos && !text.substr(at).starts_with(part); at = text.find(start, at + 1)) {
    call.world.spent.add_work(part);
  }
  return at;
}

std::size_t length_of(const Call& call) {
  // The heap remembers only the lengths of its own.
  if (!call.arguments[0].is(Tag::text)) return character_count(text_of(call, 0));
  return call.world.heap.characters(call.arguments[0]);
}

void give_characters(const Call& call, std::size_t from, std::size_t count) {
  const std::string_view whole = call.world.heap.text(call.arguments[0]);
  if (length_of(call) == whole.size()) return call.give(call.world.heap.make_text(whole.substr(from, count)));
  call.world.spent.add_work(whole);
  const std::string_view rest = whole.substr(character_offset(whole, from));
  call.give(call.world.heap.make_text(rest.substr(0, character_offset(rest, count))));
}

}  // namespace

void builtin::text_length(const Call& call) { call.give(Slot::whole(length_of(call))); }

void builtin::character(const Call& call) { give_characters(call, checked_index(call.number(1), length_of(call)), 1); }

void builtin::text_slice(const Call& call) {
  const auto [from, to] = slice_bounds(call, length_of(call));
  give_characters(call, from, to - from);
}

void builtin::text_index_of(const Call& call) {
  const std::string_view text = text_of(call, 0);
  const std::size_t at = find_part(call, text, text_of(call, 1));
  call.give(at == std::string_view::npos ? -1.0 : static_cast<double>(character_count(text.substr(0, at))));
}

void builtin::split(const Call& call) {
  Heap& heap = call.world.heap;
  // Copies, since making the parts may move the texts.
  const std::string whole(text_of(call, 0));
  const std::string separator(text_of(call, 1));
  const std::size_t bytes_before = heap.bytes();
  const Slot list = heap.make_list();
  std::string_view rest = whole;
  for (bool more = !separator.empty() || !rest.empty(); more;) {
    const std::size_t end = separator.empty() ? character_offset(rest, 1) : find_part(call, rest, separator);
    const Slot part = heap.make_text(rest.substr(0, end));
    heap.append(list, &part, 1);
    check_limit(heap.bytes() - bytes_before, limits::heap_bytes);
    more = end < rest.size();
    if (more) rest.remove_prefix(end + separator.size());
  }
  call.give(list);
}

void builtin::starts_with(const Call& call) {
  call.give(call.world.heap.text(call.arguments[0]).starts_with(text_of(call, 1)));
}
void builtin::ends_with(const Call& call) {
  call.give(call.world.heap.text(call.arguments[0]).ends_with(text_of(call, 1)));
}

void builtin::trim(const Call& call) {
  constexpr std::string_view blanks = " \t\n\r";
  std::string_view text = text_of(call, 0);
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  call.give(call.world.heap.make_text(text.substr(0, text.find_last_not_of(blanks) + 1)));
}

void builtin::replace(const Call& call) {
  const std::string_view old = text_of(call, 1);
  if (old.empty()) throw RunError(ErrorKind::bad_operand, "replace() cannot look for empty text");
  std::string_view rest = text_of(call, 0);
  std::string made;
  for (std::size_t at = 0; (at = find_part(call, rest, old)) != std::string_view::npos;
       rest.remove_prefix(at + old.size())) {
    made += rest.substr(0, at);
    made += text_of(call, 2);
    call.world.spent.add_work(1);
    check_limit(made.size(), limits::text_bytes);
  }
  call.give(call.world.heap.make_text(made += rest));
}

void builtin::upper(const Call& call) { call.give(call.world.heap.make_text(to_upper(text_of(call, 0)))); }
void builtin::lower(const Call& call) { call.give(call.world.heap.make_text(to_lower(text_of(call, 0)))); }
void builtin::to_number(const Call& call) { call.give(parse_decimal(text_of(call, 0)).value_or(call.number(1))); }
void builtin::is_number(const Call& call) { call.give(parse_decimal(text_of(call, 0)).has_value()); }
void builtin::compare_texts(const Call& call) {
  call.give(static_cast<double>(text_of(call, 0).compare(text_of(call, 1))));
}

void builtin::parse(const Call& call) {
  const NamedValue named = value_named(text_of(call, 0), call.type, *call.world.scene, call.world.program);
  if (named.slots.empty()) throw RunError(ErrorKind::bad_operand, named.problem, named.fix);
  std::ranges::copy(named.slots, call.result);
}

void builtin::parse_event(const Call& call) {
  const auto& events = call.world.scene->events;
  const std::string name(text_of(call, 0));
  const auto found = events.find(name);
  if (found == events.end()) {
    throw RunError(ErrorKind::bad_operand, "there is no event '" + name + "'", did_you_mean(name, keys_of(events)));
  }
  call.give(Slot::whole(found->second));
}

void builtin::map_length(const Call& call) {
  call.give(Slot::whole(call.world.heap.map(call.arguments[0]).positions.size()));
}
void builtin::has_key(const Call& call) {
  call.give(call.world.heap.map(call.arguments[0]).positions.contains(text_of(call, 1)));
}

void builtin::keys(const Call& call) {
  Heap& heap = call.world.heap;
  const MapObject& map = heap.map(call.arguments[0]);
  call.give(heap.make_list(map.positions.size()));
  for (const Slot key : map.keys) {
    if (!key.is(Tag::unset)) heap.list(*call.result).items.push_back(key);
  }
}

void builtin::get(const Call& call) {
  Heap& heap = call.world.heap;
  const std::uint32_t width = call.world.program.types[call.type].width;
  const Slot* found = heap.find(call.arguments[0], text_of(call, 1), width);
  std::copy_n(found != nullptr ? found : call.arguments + 2, width, call.result);
  heap.share(call.result, width);
}

void builtin::erase(const Call& call) {
  call.world.heap.erase(call.arguments[0], text_of(call, 1), call.world.program.types[call.type].width);
}

void builtin::clear_map(const Call& call) { call.world.heap.map(call.arguments[0]) = {}; }

}  // namespace phame

#include "world/saving/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/number_text.hpp"
#include "world/saving/value_reader.hpp"
#include "world/saving/value_writer.hpp"

namespace phame {

void Archive::flag(std::string_view key, bool& value) {
  if (const JsonValue* found = pass(key, [&] { return stored::flag(value); })) value = stored::as_flag(*found);
}

void Archive::number(std::string_view key, double& value) {
  if (const JsonValue* found = pass(key, [&] { return stored::number(value); })) value = stored::as_number(*found);
}

void Archive::number(std::string_view key, double& value, double least, double most) {
  // What could not be read back must not replace an earlier save.
  if (!is_reading() && !(value >= least && value <= most)) throw Unfit(fmt::format("'{}' is out of range", key));
  if (const JsonValue* found = pass(key, [&] { return stored::number(value); })) {
    value = stored::as_number(*found, least, most);
  }
}

void Archive::text(std::string_view key, std::string& value) {
  if (const JsonValue* found = pass(key, [&] { return stored::text(value); })) value = stored::as_text(*found);
}

void Archive::bits(std::string_view key, std::vector<std::uint64_t>& words) {
  constexpr std::size_t digits = 16;
  const JsonValue* found = pass(key, [&] {
    JsonValue all = stored::text("");
    for (const std::uint64_t word : words) fmt::format_to(std::back_inserter(all.text), "{:016x}", word);
    return all;
  });
  if (found == nullptr) return;
  require_fit(stored::as_text(*found).size() % digits == 0, "some digits are missing");
  words.resize(found->text.size() / digits);
  const char* next = found->text.data();
  for (std::uint64_t& word : words) {
    const std::optional<std::uint64_t> read = parse_number<std::uint64_t>({next, digits}, 16);
    require_fit(read.has_value(), "a digit is not hexadecimal");
    word = *read;
    next += digits;
  }
}

void Archive::bits(std::string_view key, std::uint64_t& word) {
  std::vector words{word};
  bits(key, words);
  require_fit(words.size() == 1, "a seed has the wrong length");
  word = words[0];
}

void Archive::numbers(std::string_view key, std::vector<double>& values) {
  const JsonValue* found = pass(key, [&] {
    JsonValue list = stored::list();
    std::ranges::transform(values, std::back_inserter(list.items), stored::number);
    return list;
  });
  if (found == nullptr) return;
  values.clear();
  for (const JsonValue& item : stored::as_list(*found)) values.push_back(stored::as_number(item));
}

void Archive::vec2(std::string_view key, Vec2& value) {
  std::vector parts{value.x, value.y};
  numbers(key, parts);
  require_fit(parts.size() == 2, "a vector has the wrong length");
  value = {parts[0], parts[1]};
}

void Archive::chance(std::string_view key, Random& random) {
  std::vector<std::uint64_t> words(random.state().begin(), random.state().end());
  bits(key, words);
  // From all zeros the generator gives only zeros, and whoever rejects a draw would draw for ever.
  require_fit(words.size() == random.state().size() && std::ranges::max(words) != 0, "chance has no such state");
  random.set_state({words[0], words[1], words[2], words[3]});
}

void Archive::value(std::string_view key, Slot& slot, Type type) {
  if (const JsonValue* found = pass(key, [&] { return writer_->write(&slot, type); })) {
    slot = reader_->read(*found, type)[0];
  }
}

void Archive::node(std::string_view key, std::uint32_t& id, Type type) {
  Slot slot = node_slot(id);
  value(key, slot, type);
  id = slot.index();
}

void Archive::nodes(std::string_view key, std::vector<std::uint32_t>& ids) {
  const JsonValue* found = pass(key, [&] {
    JsonValue list = stored::list();
    for (const NodeId id : ids) {
      const Slot slot = node_slot(id);
      list.items.push_back(writer_->write(&slot, Type::node));
    }
    return list;
  });
  if (found == nullptr) return;
  ids.clear();
  for (const JsonValue& item : stored::as_list(*found)) ids.push_back(reader_->read(item, Type::node)[0].index());
}

}  // namespace phame

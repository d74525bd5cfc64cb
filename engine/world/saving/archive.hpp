#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "base/slot.hpp"
#include "schema/type.hpp"
#include "world/saving/stored.hpp"

namespace phame {

class ValueReader;
class ValueWriter;

/// A mapping of a stored state that is being written, or read. A part of the world lists its state once, for both:
///
///     void Clock::describe(Archive& archive) { archive.number("now", now, 0); }
///
/// What a file lacks is left as it is, so a new key needs no new version of the format. A key may never change its
/// meaning. Reading throws `Unfit` for a value of the wrong kind or out of range; a part checks whatever else it relies
/// on, since the file may be hostile.
class Archive {
 public:
  static constexpr double largest = std::numeric_limits<double>::max();

  Archive(JsonValue& object, ValueWriter& values) : out_(&object), writer_(&values) {}
  Archive(const JsonValue& object, ValueReader& values) : in_(&object), reader_(&values) {}

  [[nodiscard]] bool is_reading() const { return in_ != nullptr; }

  void flag(std::string_view key, bool& value);
  /// Without a range, it may be infinite or NaN.
  void number(std::string_view key, double& value);
  void number(std::string_view key, double& value, double least, double most = largest);
  template <typename Whole>
  void whole(std::string_view key, Whole& value, std::uint64_t most = std::numeric_limits<Whole>::max()) {
    if (const JsonValue* found = pass(key, [&] { return stored::number(static_cast<double>(value)); })) {
      value = static_cast<Whole>(stored::as_whole(*found, most));
    }
  }
  void text(std::string_view key, std::string& value);
  /// As hexadecimal text, each word's highest digit first.
  void bits(std::string_view key, std::vector<std::uint64_t>& words);
  void bits(std::string_view key, std::uint64_t& word);
  void numbers(std::string_view key, std::vector<double>& values);
  void vec2(std::string_view key, Vec2& value);
  void chance(std::string_view key, Random& random);
  /// A value of one slot, as scripts have them.
  void value(std::string_view key, Slot& slot, Type type);
  /// The node is stored too, even if it has left the stage. It may be 0, and when read, of any kind.
  void node(std::string_view key, std::uint32_t& id, Type type = Type::node);
  void nodes(std::string_view key, std::vector<std::uint32_t>& ids);

  /// Calls `describe(Archive&)` for a mapping within this one.
  template <typename Describe>
  void part(std::string_view key, Describe describe) {
    if (!is_reading()) {
      stored::add(*out_, key, write_object(describe));
    } else if (const JsonValue* found = stored::find(*in_, key)) {
      read_object(*found, describe);
    }
  }

  /// Calls `describe(Archive&, Item&)` for each item of a list. Those that are read are added to it.
  template <typename Item, typename Describe>
  void each(std::string_view key, std::vector<Item>& items, Describe describe) {
    const JsonValue* found = pass(key, [&] {
      JsonValue list = stored::list();
      for (Item& item : items) list.items.push_back(write_object([&](Archive& inner) { describe(inner, item); }));
      return list;
    });
    if (found == nullptr) return;
    for (const JsonValue& item : stored::as_list(*found)) {
      read_object(item, [&](Archive& inner) { describe(inner, items.emplace_back()); });
    }
  }

  /// The same for one that may be absent.
  template <typename Item, typename Describe>
  void maybe(std::string_view key, std::optional<Item>& item, Describe describe) {
    if (is_reading() || item) part(key, [&](Archive& inner) { describe(inner, item ? *item : item.emplace()); });
  }

 private:
  /// Writes what `make` gives, or else finds what there is to read.
  template <typename Make>
  const JsonValue* pass(std::string_view key, Make make) {
    if (is_reading()) return stored::find(*in_, key);
    stored::add(*out_, key, make());
    return nullptr;
  }

  template <typename Describe>
  JsonValue write_object(Describe describe) {
    JsonValue object = stored::object();
    Archive inner(object, *writer_);
    describe(inner);
    return object;
  }

  template <typename Describe>
  void read_object(const JsonValue& object, Describe describe) {
    Archive inner(object, *reader_);
    describe(inner);
  }

  JsonValue* out_ = nullptr;
  ValueWriter* writer_ = nullptr;
  const JsonValue* in_ = nullptr;
  ValueReader* reader_ = nullptr;
};

}  // namespace phame

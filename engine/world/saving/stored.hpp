#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "assets/json.hpp"

// What a game stores is JSON. These make it, and read it without trusting it.

namespace phame {

/// Something stored does not fit the game, or something in the game cannot be stored.
class Unfit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws `Unfit` unless it holds.
void require_fit(bool holds, std::string_view problem);

namespace stored {

JsonValue flag(bool value);
/// JSON has no infinity or NaN, so those are the texts `inf`, `-inf` and `nan`.
JsonValue number(double value);
JsonValue text(std::string_view value);
JsonValue list();
JsonValue object();
/// Adds a member to an object, and returns it.
JsonValue& add(JsonValue& object, std::string_view key, JsonValue value);
/// The same, but in place of one with that key.
void set(JsonValue& object, std::string_view key, JsonValue value);

/// Null if there is none. Unlike `JsonValue::find`, it finds a `null`.
const JsonValue* find(const JsonValue& object, std::string_view key);

// These throw `Unfit` for a value of another kind.
const JsonValue& member(const JsonValue& object, std::string_view key);
bool as_flag(const JsonValue& value);
double as_number(const JsonValue& value);
double as_number(const JsonValue& value, double least, double most);
/// From 0 to `most`, and never more than a double counts exactly.
std::uint64_t as_whole(const JsonValue& value, std::uint64_t most = UINT64_MAX);
const std::string& as_text(const JsonValue& value);
const std::vector<JsonValue>& as_list(const JsonValue& value);
const std::vector<JsonValue>& as_object(const JsonValue& value);
/// The items of a member that is a list, or none if it is absent.
const std::vector<JsonValue>& list_in(const JsonValue& object, std::string_view key);
const std::vector<JsonValue>& object_in(const JsonValue& object, std::string_view key);

/// JSON that is YAML too, and reads back exactly. The outer `broken_levels` have a line for each item.
std::string to_text(const JsonValue& value, int broken_levels = 0);
/// Sums up what it says, however that was laid out. Files hold it, so it may never change.
std::string checksum(const JsonValue& value);

}  // namespace stored
}  // namespace phame

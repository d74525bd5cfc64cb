#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/keys.hpp"

namespace phame {

using OrderedJson = nlohmann::ordered_json;

/// A key, option or property, as an author meets it.
struct Term {
  std::string name;
  /// As for a `Key`.
  std::string holds;
  /// Null where there is no constant default.
  OrderedJson initial;
  std::string doc;
  bool required = false;
  bool read_only = false;
  /// The names of a vector's components.
  std::vector<std::string> parts = {};
};

/// What all types of a family have in common.
enum class Family : std::uint8_t { flat, solid, filter };
Family family_of(NodeKind kind);
std::vector<NodeKind> kinds_in(Family family);

std::vector<Term> terms_of(std::span<const Key> keys);
std::vector<Term> terms_of(Family family);
/// Those that it has besides its family's.
std::vector<Term> own_terms_of(NodeKind kind);

std::vector<Term> body_terms();

/// The words that such a value is one of, else none.
std::span<const std::string_view> words_of(std::string_view holds);

}  // namespace phame

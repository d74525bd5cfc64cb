#include "terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "assets/tone.hpp"
#include "base/color.hpp"
#include "compile/program/types.hpp"
#include "schema/body_settings.hpp"
#include "schema/window_settings.hpp"

namespace phame {
namespace {

std::string type_in_words(Type type) {
  static const Types types;
  return type >= Type::first_declared ? "node" : types.name(type);
}

OrderedJson number_as_written(double number) {
  if (number == std::floor(number)) return static_cast<std::int64_t>(number);
  const double degrees = number * 180 / std::numbers::pi;
  if (std::abs(degrees - std::round(degrees)) < 1e-9) return fmt::format("{}deg", std::round(degrees));
  return number;
}

OrderedJson initial_of(const Property& row) {
  if (row.storage == Storage::optional || row.storage == Storage::computed) return nullptr;
  if (const auto words = enum_names(row.type); !words.empty()) return words[static_cast<std::size_t>(row.initial[0])];
  if (row.type == Type::boolean) return row.initial[0] != 0;
  if (row.type == Type::number || row.type == Type::frame) return number_as_written(row.initial[0]);
  if (is_textual(row.type)) return "";
  if (row.type == Type::node_list) return OrderedJson::array();
  if (builtin_width(row.type) == 1) return "none";
  for (const char* name : {"white", "black", "transparent"}) {
    const Color color{row.initial[0], row.initial[1], row.initial[2], row.initial[3]};
    if (row.type == Type::color && parse_color(name) == color) return name;
  }
  OrderedJson numbers;
  for (int i = 0; i < builtin_width(row.type); ++i) numbers.push_back(number_as_written(row.initial[i]));
  return numbers;
}

Term property_term(const Property& row) {
  Term term{std::string(row.name), type_in_words(row.type), initial_of(row), std::string(row.doc)};
  term.read_only = row.storage == Storage::computed;
  if (row.storage == Storage::fixed) term.doc += " It cannot be assigned.";
  for (const std::string_view part : row.parts) {
    if (!part.empty()) term.parts.emplace_back(part);
  }
  return term;
}

std::vector<Term> all_terms_of(NodeKind kind) {
  std::vector<Term> terms = terms_of(node_keys(kind));
  for_each_property(kind, [&](PlacedProperty property) {
    Term term = property_term(*property.row);
    if (const double origin = node_type(kind).origin; term.name == "origin" && origin != 0)
      term.initial = {origin, origin};
    if (kind == NodeKind::color_matrix && (term.name == "greyscale" || term.name == "invert")) term.holds += " or bool";
    if (const auto key = std::ranges::find(terms, term.name, &Term::name); key != terms.end()) {
      key->doc += fmt::format(" Scripts read it as a `{}`.", term.holds);
    } else {
      terms.push_back(std::move(term));
    }
  });
  return terms;
}

bool is_among(const Term& term, const std::vector<Term>& terms) {
  return std::ranges::any_of(terms, [&term](const Term& other) {
    return other.name == term.name && other.doc == term.doc && other.initial == term.initial;
  });
}

}  // namespace

Family family_of(NodeKind kind) {
  return is_filter(kind) ? Family::filter : is_3d(kind) ? Family::solid : Family::flat;
}

std::vector<NodeKind> kinds_in(Family family) {
  std::vector<NodeKind> kinds;
  for (std::size_t kind = 0; kind < node_types.size(); ++kind) {
    if (family_of(static_cast<NodeKind>(kind)) == family) kinds.push_back(static_cast<NodeKind>(kind));
  }
  return kinds;
}

std::vector<Term> terms_of(std::span<const Key> keys) {
  std::vector<Term> terms;
  for (const Key& key : keys) {
    if (key.name.empty()) continue;
    const bool required = key.initial == required_key;
    OrderedJson initial;
    if (!required && !key.initial.empty()) {
      initial = OrderedJson::accept(key.initial) ? OrderedJson::parse(key.initial) : OrderedJson(key.initial);
    }
    terms.push_back(
        {std::string(key.name), std::string(key.holds), std::move(initial), std::string(key.doc), required});
  }
  return terms;
}

std::vector<Term> terms_of(Family family) {
  if (family != Family::filter) return all_terms_of(family == Family::flat ? NodeKind::group : NodeKind::node3d);
  // No filter is without settings of its own, but these two have none in common.
  std::vector<Term> terms = all_terms_of(NodeKind::blur);
  const std::vector<Term> others = all_terms_of(NodeKind::pixelate);
  std::erase_if(terms, [&others](const Term& term) { return !is_among(term, others); });
  return terms;
}

std::vector<Term> own_terms_of(NodeKind kind) {
  std::vector<Term> terms = all_terms_of(kind);
  const std::vector<Term> shared = terms_of(family_of(kind));
  std::erase_if(terms, [&shared](const Term& term) { return is_among(term, shared); });
  return terms;
}

std::vector<Term> body_terms() {
  std::vector<Term> terms;
  for (const BodySetting& setting : body_settings) {
    const std::string type = type_in_words(setting.type);
    const std::string holds = setting.is_list ? fmt::format("list of {} or expression", type) : type;
    terms.push_back(terms_of(std::array{Key{setting.name, holds, setting.initial, setting.doc}})[0]);
  }
  return terms;
}

std::span<const std::string_view> words_of(std::string_view holds) {
  if (holds == "scale mode") return scale_mode_names;
  if (holds == "wave") return wave_names;
  for (int type = 0; type < static_cast<int>(Type::first_declared); ++type) {
    if (type_in_words(static_cast<Type>(type)) == holds) return enum_names(static_cast<Type>(type));
  }
  return {};
}

}  // namespace phame

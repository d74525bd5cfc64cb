#include "compile/declare/shapes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

using DocKind = DocNode::Kind;

bool check_kind(Unit& unit, const DocNode* node, DocKind kind, std::string_view what) {
  if (node == nullptr) return false;
  if (!node->is(kind)) attempt([&] { fail_shape(unit, *node, what); });
  return node->is(kind);
}

}  // namespace

void fail_shape(Unit& unit, const DocNode& node, std::string_view what) {
  if (node.is(DocKind::broken)) throw Abandoned{};
  if (node.is(DocKind::empty)) {
    unit.fail(ErrorKind::yaml_empty_value, node.at, fmt::format("expected {}, but the value is empty", what),
              "write the value after the colon, or indent it on the lines below");
  }
  constexpr std::size_t shown = 40;
  std::string found = fmt::format("'{}'", abridged(node.text, shown));
  if (!node.is(DocKind::scalar)) found = node.is(DocKind::mapping) ? "a mapping" : "a list";
  unit.fail(ErrorKind::wrong_shape, node.at, fmt::format("expected {}, found {}", what, found));
}

const DocNode& scalar_of(Unit& unit, const DocNode& node, std::string_view what) {
  if (!node.is(DocKind::scalar)) fail_shape(unit, node, what);
  return node;  // NOLINT(bugprone-return-const-ref-from-parameter): Documents owns every node.
}

std::span<const DocNode::Entry> entries_of(Unit& unit, const DocNode* node, std::string_view what) {
  return check_kind(unit, node, DocKind::mapping, what) ? node->entries : std::span<const DocNode::Entry>();
}

std::span<const DocNode* const> items_of(Unit& unit, const DocNode* node, std::string_view what) {
  return check_kind(unit, node, DocKind::sequence, what) ? node->items : std::span<const DocNode* const>();
}

std::span<const DocNode* const> one_or_many(const DocNode* const& node) {
  return node->is(DocKind::sequence) ? node->items : std::span<const DocNode* const>(&node, 1);
}

void check_keys(Unit& unit, const DocNode& mapping, const std::vector<std::string>& known, std::string_view owner) {
  for (const DocNode::Entry& entry : mapping.entries) {
    if (std::ranges::find(known, entry.key->text) == known.end()) report_unknown_key(unit, *entry.key, known, owner);
  }
}

void report_unknown_key(Unit& unit, const DocNode& key, const std::vector<std::string>& known, std::string_view owner) {
  constexpr std::size_t few = 12;
  std::string fix = known.size() <= few ? suggest_one_of(key.text, known) : did_you_mean(key.text, known);
  if (key.text.find(':') != std::string::npos) fix = "put a space after the colon";
  unit.report(ErrorKind::unknown_key, key.at, fmt::format("{} has no key '{}'", owner, key.text), fix);
}

std::string plain_name(Unit& unit, const DocNode& key) {
  TypedName name = unit.parser(scalar_of(unit, key, "a name")).whole_typed_name();
  if (name.type) unit.fail(ErrorKind::bad_name, name.type->at, "this name takes no type");
  return std::move(name.name);
}

}  // namespace phame

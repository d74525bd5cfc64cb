#include "document/mapping_entries.hpp"

#include <fmt/core.h>

#include <span>
#include <unordered_map>
#include <utility>

#include "document/document_limits.hpp"

namespace phame {
namespace {

using Kind = DocNode::Kind;
using KeysByText = std::unordered_map<std::string_view, const DocNode*>;

bool is_merge_key(const DocNode& key) { return !key.quoted && key.text == "<<"; }

/// The mapping's own keys win over merged ones, and an earlier merge over a later.
bool merge(const DocNode* const& value, KeysByText& keys, DocNode& mapping, Diagnostics& diagnostics) {
  for (const DocNode* source : value->is(Kind::sequence) ? std::span(value->items) : std::span(&value, 1)) {
    if (source->is(Kind::broken)) return false;
    if (!source->is(Kind::mapping)) {
      diagnostics.report({ErrorKind::yaml_alias, keys.at("<<")->at, "'<<' merges a mapping, or a list of them",
                          "mark a mapping with '&name', and write '<<: *name'"});
      return false;
    }
    for (const DocNode::Entry& entry : source->entries) {
      if (keys.emplace(entry.key->text, entry.key).second) mapping.entries.push_back(entry);
    }
  }
  return true;
}

}  // namespace

void settle_entries(DocNode& mapping, Diagnostics& diagnostics) {
  std::vector<DocNode::Entry> written = std::exchange(mapping.entries, {});
  KeysByText keys(written.size());
  bool known = true;
  for (DocNode::Entry& entry : written) {
    const DocNode& key = *entry.key;
    if (key.is(Kind::scalar)) {
      const auto [first, is_new] = keys.emplace(key.text, &key);
      if (is_new) continue;
      diagnostics.report({ErrorKind::repeated_key,
                          key.at,
                          fmt::format("the key '{}' is repeated", key.text),
                          "keep one of them, or start a new list item with '- '",
                          {{first->second->at, "it first stands here"}}});
    } else {
      if (!key.is(Kind::broken)) {
        diagnostics.report({ErrorKind::yaml_needs_quotes, key.at, "a key must be text", "put it in quotes"});
      }
      known = false;
    }
    entry.key = nullptr;
    if (diagnostics.size() > limits::yaml_errors.most) return;
  }

  mapping.entries.reserve(written.size());
  for (const DocNode::Entry& entry : written) {
    if (entry.key == nullptr) continue;
    if (is_merge_key(*entry.key)) {
      known = merge(entry.value, keys, mapping, diagnostics) && known;
    } else {
      mapping.entries.push_back(entry);
    }
  }
  if (!known) {
    mapping.kind = Kind::broken;
    mapping.entries.clear();
  }
}

}  // namespace phame

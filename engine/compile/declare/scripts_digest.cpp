#include "compile/declare/scripts_digest.hpp"

#include "base/hasher.hpp"

namespace phame {
namespace {

void digest_whole(Hasher& hasher, const DocNode& node) {
  hasher.add(node.text);
  hasher.add(std::uint64_t{node.items.size()});
  hasher.add(std::uint64_t{node.entries.size()});
  for (const DocNode* item : node.items) digest_whole(hasher, *item);
  for (const DocNode::Entry& entry : node.entries) {
    hasher.add(entry.key->text);
    digest_whole(hasher, *entry.value);
  }
}

/// A file counts as a node.
void digest_node(Hasher& hasher, const DocNode& node) {
  for (const std::string_view key : {"type", "id", "records", "events", "functions", "script", "on", "bind"}) {
    if (const DocNode* value = node.find(key)) {
      hasher.add(key);
      digest_whole(hasher, *value);
    }
  }
  for (const std::string_view key : {"prefabs", "stage", "filters", "children"}) {
    const DocNode* nodes = node.find(key);
    if (nodes == nullptr) continue;
    hasher.add(key);
    if (key != "prefabs" && nodes->is(DocNode::Kind::mapping)) {
      digest_node(hasher, *nodes);
      continue;
    }
    for (const DocNode* item : nodes->items) digest_node(hasher, *item);
    for (const DocNode::Entry& entry : nodes->entries) {
      hasher.add(entry.key->text);
      digest_node(hasher, *entry.value);
    }
  }
  hasher.add("end");
}

}  // namespace

std::uint64_t digest_scripts(Roots roots) {
  Hasher hasher;
  for (const DocNode* root : roots) digest_node(hasher, *root);
  return hasher.digest();
}

}  // namespace phame

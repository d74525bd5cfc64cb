#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "compile/declare/declarations.hpp"
#include "compile/declare/filters.hpp"
#include "compile/declare/foreign_words.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/solid_checks.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

bool declares_body(const ClassSymbol& prefab) {
  return prefab.is_prefab && !prefab.broken &&
         (prefab.mappings[0]->find("body") != nullptr || declares_body(*prefab.base));
}

/// The value or bind of a property in a node's own mapping.
const DocNode* given_to(const ClassSymbol& node, std::string_view key) {
  if (node.broken || node.mappings.empty()) return nullptr;
  if (const DocNode* value = node.mappings[0]->find(key)) return value;
  const DocNode* binds = node.mappings[0]->find("bind");
  return binds != nullptr && binds->is(DocNode::Kind::mapping) ? binds->find(key) : nullptr;
}

/// A prefab may have a position, since it may be used elsewhere too.
void check_not_placed(Unit& unit, const ClassSymbol& parent, const ClassSymbol& child) {
  if (parent.broken || !is_layout(parent.kind) || child.kind == NodeKind::render_texture) return;
  for (const ClassSymbol* one = &child; one == &child || (one != nullptr && one->is_prefab); one = one->base) {
    if (one->broken || given_to(*one, "anchor") != nullptr) return;
  }
  for (const std::string_view key : {"x", "y", "position"}) {
    const DocNode* value = given_to(child, key);
    if (value == nullptr) continue;
    unit.report(ErrorKind::bad_value, value->at,
                fmt::format("'{}' would do nothing, since a {} places its children", key, node_type(parent.kind).name),
                "use 'gap' or 'padding', or give this one an 'anchor' to place it yourself");
  }
}

/// Makes a class of every prefab and of every node written in the scene.
class NodeDeclarer {
 public:
  NodeDeclarer(Unit& unit, SceneSymbols& scene) : unit_(unit), scene_(scene) {}

  void declare_prefab(const DocNode::Entry& entry) {
    const std::string name = capitalised_name(unit_, *entry.key, "prefab");
    const auto prefab = scene_.prefabs.find(name);
    const auto record = scene_.records.find(name);
    if (prefab != scene_.prefabs.end() || record != scene_.records.end()) {
      unit_.report_twice(name, entry.key->at, prefab != scene_.prefabs.end() ? prefab->second->at : record->second->at);
      return;
    }
    ClassSymbol& symbol = new_class(*entry.value, name, entry.key->at);
    symbol.is_prefab = true;
    symbol.scope.root = &symbol;
    unit_.add_class(symbol, name);
    scene_.prefabs[name] = &symbol;
    scene_.scene->prefabs[name] = symbol.id;
    if (const DocNode* id = entry.value->find("id")) {
      unit_.report(ErrorKind::unknown_key, id->at, "a prefab cannot have an id, since it has many instances",
                   "give the id where the prefab is used; its own code can say root");
    }
  }

  void derive_prefab(ClassSymbol& prefab) {
    if (prefab.base != nullptr) return;
    deriving_.insert(&prefab);
    unit_.derive(prefab, base_of(prefab));
    deriving_.erase(&prefab);
  }

  void declare_children(ClassSymbol& parent) {
    for (const DocNode* mapping : parent.mappings) {
      const DocNode* filters = is_3d(parent.kind) ? nullptr : mapping->find("filters");
      for (const DocNode* item : items_of(unit_, filters, "a list of filters")) {
        attempt([&] { declare_filter(parent, *item); });
      }
      for (const DocNode* item :
           items_of(unit_, mapping->find(parent.is_stage ? "stage" : "children"), "a list of nodes")) {
        ClassSymbol& child = new_class(*item, {}, item->at);
        ClassSymbol& base = base_of(child);
        child.name = base.name;
        child.scope.root = parent.scope.root;
        unit_.add_class(child, base.name);
        unit_.derive(child, base);
        // Only members of its own set it apart from other nodes of its type.
        if (!child.broken && !item->find("vars") && !item->find("functions") && !item->find("glsl") &&
            (!item->find("body") || declares_body(base)))
          child.type = base.type;
        if (const DocNode* id = item->find("id")) attempt([&] { declare_id(child, *id); });
        check_dimension(unit_, parent, child);
        check_not_placed(unit_, parent, child);
        child.parent = &parent;
        parent.children.push_back(&child);
        declare_children(child);
      }
    }
  }

  /// A prefab that holds itself would never finish being made.
  void check_nesting(const ClassSymbol& prefab) {
    if (!nesting_checked_.insert(&prefab).second) return;
    deriving_.insert(&prefab);
    check_nesting_within(prefab);
    deriving_.erase(&prefab);
  }

 private:
  ClassSymbol& new_class(const DocNode& node, std::string name, SourceLocation at) {
    ClassSymbol& symbol = scene_.all_classes.emplace_back(ClassSymbol{.name = std::move(name), .at = at});
    symbol.scope = {&scene_, &symbol};
    symbol.broken = !node.is(DocNode::Kind::mapping);
    if (symbol.broken) {
      attempt([&] { fail_shape(unit_, node, "a node, such as {type: quad}"); });
    } else {
      symbol.mappings = {&node};
    }
    return symbol;
  }

  void declare_filter(ClassSymbol& owner, const DocNode& item) {
    if (!item.is(DocNode::Kind::mapping)) fail_shape(unit_, item, "a filter, such as {type: blur}");
    ClassSymbol& filter = new_class(item, {}, item.at);
    ClassSymbol* base = unit_.builtin_class("blur");
    filter.broken = !attempt([&] { base = &filter_class(unit_, item); });
    filter.name = base->name;
    filter.scope.root = owner.scope.root;
    unit_.add_class(filter, base->name);
    unit_.derive(filter, *base);
    if (!filter.broken && base->kind != NodeKind::shader) filter.type = base->type;
    owner.filters.push_back(&filter);
    if (const DocNode* id = item.find("id")) declare_id(filter, *id);
  }

  ClassSymbol& base_of(ClassSymbol& symbol) {
    ClassSymbol* base = unit_.builtin_class("group");
    const DocNode* type = symbol.mappings.empty() ? nullptr : symbol.mappings[0]->find("type");
    if (type != nullptr && !attempt([&] { base = &named_class(*type); })) symbol.broken = true;
    return *base;
  }

  ClassSymbol& named_class(const DocNode& type) {
    const std::string& word = scalar_of(unit_, type, "a type of node, or a prefab").text;
    if (const auto found = scene_.prefabs.find(word); found != scene_.prefabs.end()) {
      if (deriving_.contains(found->second)) {
        unit_.fail(ErrorKind::circular_definition, type.at, fmt::format("{} derives from itself", word));
      }
      if (deriving_.size() >= limits::prefab_depth.most) unit_.fail_limit(limits::prefab_depth, type.at);
      derive_prefab(*found->second);
      const std::size_t depth = unit_.program.classes[found->second->id].prefabs.size();
      if (!deriving_.empty() && depth >= limits::prefab_depth.most) unit_.fail_limit(limits::prefab_depth, type.at);
      return *found->second;
    }
    if (ClassSymbol* builtin = unit_.builtin_class(word); builtin != nullptr && word != "node") {
      if (!is_filter(builtin->kind)) return *builtin;
      unit_.fail(ErrorKind::unknown_type, type.at, fmt::format("{} is a filter, not a type of node", word),
                 "list it under a node's filters");
    }
    std::vector<std::string> known;
    known.reserve(node_types.size());
    for (const NodeType& builtin : node_types) {
      if (!is_filter(unit_.builtin_class(builtin.name)->kind)) known.emplace_back(builtin.name);
    }
    const std::string builtins = "use a prefab, or " + one_of(known);
    append(known, keys_of(scene_.prefabs));
    const std::string nearest = did_you_mean(word, known);
    unit_.fail(ErrorKind::unknown_type, type.at, fmt::format("there is no type of node '{}'", word),
               foreign_word_fix(Usage::node_type, word, nearest.empty() ? builtins : nearest));
  }

  void declare_id(ClassSymbol& node, const DocNode& id) {
    node.name = plain_name(unit_, id);
    ClassSymbol& holder = node.scope.root != nullptr ? *node.scope.root : *scene_.stage;
    node.id_var = scene_.add_value({.name = node.name, .at = id.at, .scope = holder.scope, .type = node.type});
    node.id_var->is_id = true;
    holder.ids.push_back(node.id_var);
  }

  void check_nesting_within(const ClassSymbol& node) {
    if (node.base->is_prefab && deriving_.contains(node.base)) {
      unit_.report(ErrorKind::circular_definition, node.at, fmt::format("{} holds itself", node.base->name),
                   "spawn the inner one from a script");
    } else if (node.base->is_prefab && deriving_.size() >= limits::prefab_depth.most) {
      attempt([&] { unit_.fail_limit(limits::prefab_depth, node.at); });
    } else if (node.base->is_prefab) {
      check_nesting(*node.base);
    }
    for (const ClassSymbol* child : node.children) check_nesting_within(*child);
  }

  Unit& unit_;
  SceneSymbols& scene_;
  std::set<const ClassSymbol*> deriving_;
  std::set<const ClassSymbol*> nesting_checked_;
};

}  // namespace

void declare_nodes(Unit& unit, SceneSymbols& scene, Roots roots) {
  NodeDeclarer declarer(unit, scene);
  for (const DocNode* root : roots) {
    for (const DocNode::Entry& entry : entries_of(unit, root->find("prefabs"), "a mapping of names to nodes")) {
      attempt([&] { declarer.declare_prefab(entry); });
    }
  }
  for (const auto& prefab : scene.prefabs) declarer.derive_prefab(*prefab.second);
  for (const auto& prefab : scene.prefabs) declarer.declare_children(*prefab.second);
  for (const auto& prefab : scene.prefabs) declarer.check_nesting(*prefab.second);
  declarer.declare_children(*scene.stage);
}

}  // namespace phame

#include "compile/declare/filters.hpp"

#include <fmt/core.h>

#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {

ClassSymbol& filter_class(Unit& unit, const DocNode& filter) {
  std::vector<std::string> known;
  for (std::size_t kind = 0; kind < node_types.size(); ++kind) {
    if (is_filter(static_cast<NodeKind>(kind))) known.emplace_back(node_types[kind].name);
  }
  const DocNode* type = filter.find("type");
  if (type == nullptr) unit.fail(ErrorKind::missing_key, filter.at, "a filter needs 'type'", "use " + one_of(known));
  const std::string& word = scalar_of(unit, *type, "a type of filter").text;
  if (ClassSymbol* found = unit.builtin_class(word); found != nullptr && is_filter(found->kind)) return *found;

  std::string fix = suggest_one_of(word, known);
  for (const Property& setting : color_matrix_properties) {
    if (setting.name == word) fix = fmt::format("it is a setting: write {{type: color_matrix, {}: …}}", word);
  }
  unit.fail(ErrorKind::unknown_type, type->at, fmt::format("there is no type of filter '{}'", word), fix);
}

void check_filter(Unit& unit, const ClassSymbol& filter) {
  if (filter.broken || (filter.kind != NodeKind::mask && filter.kind != NodeKind::displace)) return;
  // A script may give it one through its id.
  for (const char* key : {"texture", "node", "id", "bind"}) {
    if (filter.mappings[0]->find(key) != nullptr) return;
  }
  unit.report(ErrorKind::missing_key, filter.at, fmt::format("{} needs 'texture' or 'node'", filter.name));
}

void check_tilemap_texture(Unit& unit, const ClassSymbol& node) {
  const DocNode* texture =
      node.kind == NodeKind::tilemap && !node.mappings.empty() ? node.mappings[0]->find("texture") : nullptr;
  if (texture == nullptr || node.scope.scene->scene->assets.contains(texture->text)) return;
  for (const ClassSymbol* holder : {node.scope.root, node.scope.scene->stage}) {
    const ValueSymbol* id = holder != nullptr ? find_var(*holder, texture->text) : nullptr;
    if (id == nullptr || !id->is_id || unit.class_of(*id->type).kind != NodeKind::render_texture) continue;
    return unit.report(ErrorKind::bad_value, texture->at, "a tilemap cannot take its tiles from a render texture",
                       "use a picture or an atlas");
  }
}

const DocNode& value_of_setting(Unit& unit, const ClassSymbol& owner, const DocNode::Entry& entry) {
  const bool is_amount = entry.key->text == "greyscale" || entry.key->text == "invert";
  const std::optional<bool> flag = entry.value->flag();
  if (owner.kind != NodeKind::color_matrix || !is_amount || !flag) return *entry.value;
  return unit.documents.literal(entry.key->text, *flag ? "1" : "0");
}

}  // namespace phame

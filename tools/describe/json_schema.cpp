#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <stdexcept>
#include <utility>

#include "base/color.hpp"
#include "describe.hpp"
#include "schema/builtin_events.hpp"
#include "schema/buttons.hpp"
#include "schema/verbs.hpp"
#include "terms.hpp"

// Draft 7, which every editor and validator knows. A schema passes all that the checker does: it cannot see into
// expressions, prefabs or other files, so it leaves those to `phame check`.

namespace phame {
namespace {

using Schema = OrderedJson;

/// The shapes that are the same whatever the tables say. Any value may be an expression, which YAML takes for a string.
constexpr const char* plain_shapes = R"json({
  "value": {"type": ["string", "number", "boolean", "array", "object", "null"]},
  "version": {"const": 1},
  "expression": {"type": ["string", "number", "boolean"]},
  "text": {"type": ["string", "number", "boolean", "null"]},
  "name": {"type": "string", "pattern": "^([A-Za-z0-9_]|[^ -~])+$|\\$\\{",
           "patternErrorMessage": "A name is made of letters, digits and underscores."},
  "capitalized": {"type": "string", "pattern": "^([A-Z]|[^ -~])",
                  "patternErrorMessage": "The name of a prefab or record starts with a capital."},
  "prefab": {"type": "string", "pattern": "^([A-Z]|[^ -~]|none$)|\\$\\{",
             "patternErrorMessage": "Expected the name of a prefab, or ${an expression}."},
  "path": {"type": "string"},
  "node": {"type": "string"},
  "number": {"type": ["number", "string"]},
  "frame": {"type": ["number", "string"]},
  "animation": {"type": ["string", "number"]},
  "bool": {"type": ["boolean", "string"]},
  "rows": {"type": ["array", "string", "number"]},
  "declarations": {"type": "object", "properties": {}},
  "fields": {"type": ["object", "null"]},
  "spelt color": {"type": "string", "pattern": "^#([0-9A-Fa-f]{3,4}|([0-9A-Fa-f]{2}){3,4})$|^[a-z]*[A-Z][A-Za-z]*$|\\$\\{",
                  "patternErrorMessage": "Expected a CSS name, '#f80', [r, g, b] or ${an expression}."},
  "spliced": {"type": "string", "pattern": "\\$\\{"}
})json";

class SchemaWriter {
 public:
  std::string write(std::string_view title, std::span<const Key> keys) {
    Schema root{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", title},
                {"$comment", "Written by `phame schema`."}};
    root.update(mapping(terms_of(keys)));
    for (const char* key : {"prefabs", "records"}) {
      if (root["properties"].contains(key))
        root["properties"][key]["allOf"].push_back({{"propertyNames", holding("capitalized")}});
    }
    root["definitions"] = definitions_;
    std::string text;
    print(root, "", text);
    return text + '\n';
  }

 private:
  /// A line for each key or verb keeps the file short, and its changes readable.
  static void print(const Schema& value, const std::string& indent, std::string& out) {
    constexpr std::size_t longest_line = 400;
    if (const std::string line = value.dump();
        line.size() <= longest_line || !value.is_structured() || (value.is_array() && value[0].is_primitive())) {
      out += line;
      return;
    }
    out += value.is_object() ? "{" : "[";
    const char* separator = "\n";
    for (const auto& item : value.items()) {
      out += fmt::format("{}{}  {}", std::exchange(separator, ",\n"), indent,
                         value.is_object() ? Schema(item.key()).dump() + ": " : "");
      print(item.value(), indent + "  ", out);
    }
    out += fmt::format("\n{}{}", indent, value.is_object() ? "}" : "]");
  }

  static Schema any_of(std::initializer_list<Schema> choices) { return {{"anyOf", Schema::array_t(choices)}}; }

  /// An editor would offer the words of an `enum`, and take a `const` for a match of each word that begins it.
  static std::string one_of(const std::vector<std::string>& names) {
    return fmt::format("^({})$", fmt::join(names, "|"));
  }

  /// It holds of what is no mapping too, such as an item of which only the dash has been typed.
  static Schema lacks(const std::vector<std::string>& keys) { return {{"patternProperties", {{one_of(keys), false}}}}; }

  static Schema when(const Schema& condition, const Schema& then) { return {{"if", condition}, {"then", then}}; }

  template <typename Make>
  Schema defined(std::string name, Make make) {
    std::ranges::replace(name, ' ', '_');
    if (!definitions_.contains(name)) {
      // It may hold itself.
      definitions_[name] = true;
      Schema made = make();
      definitions_[name] = std::move(made);
    }
    return {{"$ref", "#/definitions/" + name}};
  }

  Schema holding(const std::string& holds) {
    if (const std::size_t at = holds.find(" or "); at != std::string::npos)
      return any_of({holding(holds.substr(0, at)), holding(holds.substr(at + 4))});
    if (holds.starts_with("list of ")) return {{"type", "array"}, {"items", holding(holds.substr(8))}};
    if (holds.starts_with("map of ")) return {{"type", "object"}, {"additionalProperties", holding(holds.substr(7))}};
    return defined(holds, [&] { return shape(holds); });
  }

  Schema shape(const std::string& name) {
    static const Schema plain = Schema::parse(plain_shapes);
    if (plain.contains(name)) return plain[name];
    if (name == "texture" || name == "font" || name == "sound" || name == "model_asset" || name == "tiled_map")
      return plain["path"];
    if (name == "vec2") return vector({"x", "y"});
    if (name == "vec3") return vector({"x", "y", "z"});
    if (name == "rect") return vector({"x", "y", "width", "height"});
    if (name == "color") return color();
    if (name == "button") return button();
    if (name == "bindings") return holding("button or list of button");
    if (name == "input") return holding("button or text");
    if (name == "event") return any_of({{{"anyOf", described_words(builtin_events)}}, holding("name")});
    if (name == "handlers") return handlers();
    if (name == "settings") return settings();
    if (name == "window") return mapping(terms_of(window_keys));
    if (name == "body") return any_of({mapping(body_terms()), holding("expression")});
    if (name == "tile") return mapping(terms_of(tile_keys));
    if (name == "asset") return any_of({holding("path"), mapping(terms_of(tone_keys)), mapping(terms_of(grid_keys))});
    if (name == "steps") return steps();
    if (name == "2D node") return node(kinds_in(Family::flat));
    if (name == "3D node") return node(kinds_in(Family::solid));
    if (name == "any node") return node(node_kinds());
    if (name == "filter") return typed(kinds_in(Family::filter), Schema::array());
    const auto words = words_of(name);
    if (words.empty()) throw std::logic_error(fmt::format("the schemas have no shape '{}'", name));
    Schema word = any_of({{{"enum", std::vector(words.begin(), words.end())}}, holding("spliced")});
    if (name == "geometry") word["anyOf"].push_back(mapping(terms_of(geometry_keys)));
    return word;
  }

  /// Its parts in order or by name.
  Schema parts(const std::vector<std::string>& names, std::size_t least) {
    return {{"type", {"array", "object"}},
            {"items", holding("number")},
            {"minItems", least},
            {"maxItems", names.size()},
            {"patternProperties", {{one_of(names), holding("number")}}},
            {"additionalProperties", false}};
  }

  Schema vector(const std::vector<std::string>& names) {
    Schema schema = parts(names, names.size());
    schema["type"] = {"array", "object", "number", "string"};
    // At the top, `items` would have an editor begin a list of one number to a line.
    return any_of({schema});
  }

  Schema color() { return any_of({holding("spelt color"), {{"enum", color_names()}}, parts({"r", "g", "b", "a"}, 3)}); }

  static Schema button() {
    Schema names;
    for (const Button& one : buttons) names.push_back(one.name);
    // YAML takes the keys of the digits for numbers.
    return any_of({{{"enum", names}}, {{"type", "integer"}, {"minimum", 0}, {"maximum", 9}}});
  }

  template <typename Rows>
  static Schema described_words(const Rows& rows) {
    Schema words;
    for (const auto& row : rows) words.push_back({{"const", row.name}, {"description", row.doc}});
    return words;
  }

  static Schema described(Schema schema, const std::string& doc, const Schema& initial) {
    schema["description"] = doc;
    if (initial.is_null()) return schema;
    schema["default"] = initial;
    // After a key, yaml-language-server types its default, which is in the way if it is a list or mapping. These three
    // change nothing that passes, and have it begin an entry, begin an item, or leave the line open.
    if (initial.is_object() && !schema.contains("properties")) {
      schema["properties"] = Schema::object();
    } else if (schema.contains("items")) {
      schema["allOf"].push_back({{"type", "array"}});
      schema["type"] = {"object", "array"};
    } else if (initial.is_array()) {
      schema["examples"].push_back(initial);
    }
    return schema;
  }

  Schema properties(const std::vector<Term>& terms) {
    Schema all = Schema::object();
    for (const Term& term : terms) {
      if (term.read_only) continue;
      all[term.name] = described(holding(term.holds), term.doc, term.initial);
      for (std::size_t i = 0; i < term.parts.size(); ++i) {
        all[term.parts[i]] = described(holding("number"), fmt::format("Part of `{}`. {}", term.name, term.doc),
                                       term.initial.is_array() ? term.initial[i] : Schema());
      }
    }
    return all;
  }

  /// Of just these terms, and of keys that are described elsewhere.
  Schema mapping(const std::vector<Term>& terms, const std::vector<std::string>& others = {}) {
    Schema schema{{"type", "object"}, {"properties", properties(terms)}};
    for (const Term& term : terms) {
      if (term.required) schema["required"].push_back(term.name);
    }
    if (!others.empty()) schema["patternProperties"][one_of(others)] = true;
    schema["additionalProperties"] = false;
    return schema;
  }

  Schema handlers() {
    Schema schema = holding("map of steps");
    for (const BuiltinEventRow& event : builtin_events)
      schema["properties"][std::string(event.name)] =
          described(holding("steps"), std::string(event.doc), Schema::array());
    return schema;
  }

  /// Where the type is unknown, every property is offered. A var of the same name may hold anything.
  Schema settings() {
    Schema all = Schema::object();
    for (const Family family : {Family::flat, Family::solid}) {
      for (const NodeKind kind : kinds_in(family)) {
        const std::vector<std::string> keys = key_names(node_keys(kind));
        const Schema found = properties(kind == kinds_in(family)[0] ? terms_of(family) : own_terms_of(kind));
        for (const auto& item : found.items()) {
          if (std::ranges::count(keys, item.key()) != 0 || all.contains(item.key())) continue;
          all[item.key()] = described(holding("value"), item.value()["description"], nullptr);
        }
      }
    }
    return {{"type", "object"}, {"properties", all}};
  }

  /// Verbs are offered until the step has one, and then its options.
  Schema steps() {
    std::vector<Term> words;
    std::vector<std::string> names;
    Schema choices;
    for (const Verb& verb : verbs) {
      words.push_back({std::string(verb.word), std::string(verb.holds), nullptr, std::string(verb.doc)});
      names.emplace_back(verb.word);
      std::vector<Term> terms = terms_of(verb.options);
      terms.insert(terms.begin(), words.back());
      choices.push_back(when({{"type", "object"}, {"required", Schema::array({verb.word})}}, mapping(terms)));
    }
    Schema verbless = mapping(words);
    verbless["minProperties"] = 1;
    verbless.erase("type");
    choices.push_back(when(lacks(names), verbless));
    return {{"type", {"object", "array", "string"}},
            {"pattern", R"([=(]|^\s*(break|continue|return)\b)"},
            {"patternErrorMessage", "Expected an assignment, a call, break, continue or return. A verb needs a colon."},
            {"properties", Schema::object()},
            {"items", holding("steps")},
            {"allOf", choices}};
  }

  Schema of_kind(NodeKind kind) {
    return defined(fmt::format("type {}", node_type(kind).name), [&] {
      const Family family = family_of(kind);
      std::vector<Term> terms = terms_of(family);
      std::vector<Term> own = own_terms_of(kind);
      // A scene3d is a 2D node whose children are not.
      const auto children = std::ranges::find(terms, "children", &Term::name);
      if (children != terms.end() && std::ranges::count(own, "children", &Term::name) == 0) own.push_back(*children);
      std::erase_if(terms, [](const Term& term) { return term.name == "type" || term.name == "children"; });
      const Schema shared = properties(terms);
      std::vector<std::string> names{"type"};
      for (const auto& item : shared.items()) names.push_back(item.key());

      const char* every = family == Family::flat    ? "every 2D node"
                          : family == Family::solid ? "every 3D node"
                                                    : "every filter";
      Schema schema = mapping(own, names);
      schema["allOf"].push_back(defined(every, [&] { return Schema{{"properties", shared}}; }));
      return schema;
    });
  }

  static Schema type_is(const Schema& type) {
    return {{"type", "object"}, {"properties", {{"type", type}}}, {"required", Schema::array({"type"})}};
  }

  /// A mapping whose `type` says what else it may hold.
  Schema typed(const std::vector<NodeKind>& kinds, Schema choices) {
    std::vector<NodeType> types;
    for (const NodeKind kind : kinds) {
      types.push_back(node_type(kind));
      const Schema name{{"type", "string"}, {"pattern", fmt::format("^{}$", node_type(kind).name)}};
      choices.push_back(when(type_is(name), of_kind(kind)));
    }
    const Term type = terms_of(node_keys(kinds[0]))[0];
    Schema schema{{"type", "object"}, {"allOf", choices}};
    schema["properties"]["type"] = described({{"anyOf", described_words(types)}}, type.doc, type.initial);
    if (type.required) schema["required"].push_back("type");
    return schema;
  }

  static std::vector<NodeKind> node_kinds() {
    std::vector<NodeKind> kinds = kinds_in(Family::flat);
    std::ranges::copy(kinds_in(Family::solid), std::back_inserter(kinds));
    return kinds;
  }

  /// One of these types, or an instance of a prefab, which may be of any.
  Schema node(std::vector<NodeKind> kinds) {
    std::erase(kinds, NodeKind::model_part);
    const Schema instance = defined("instance", [&] {
      std::vector<Term> keys = terms_of(std::span<const Key>(node_keys(NodeKind::group)).subspan(1));
      std::ranges::find(keys, "children", &Term::name)->holds = "list of any node";
      return Schema{{"properties", properties(keys)}, {"allOf", Schema::array({holding("settings")})}};
    });
    Schema choices = Schema::array({when(type_is(holding("capitalized")), instance)});
    if (kinds[0] == NodeKind::group) choices.push_back(when(lacks({"type"}), of_kind(kinds[0])));
    Schema schema = typed(kinds, choices);
    schema["properties"]["type"]["anyOf"].push_back(holding("capitalized"));
    return schema;
  }

  std::map<std::string, Schema> definitions_;
};

}  // namespace

std::string scene_schema() { return SchemaWriter().write("Phame scene", scene_keys); }
std::string replay_schema() { return SchemaWriter().write("Phame replay", replay_keys); }

std::vector<OutputFile> schema_files(const std::filesystem::path& folder) {
  return {{folder / scene_schema_file, scene_schema()}, {folder / replay_schema_file, replay_schema()}};
}

}  // namespace phame

#include <fmt/format.h>

#include <algorithm>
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
constexpr const char* plain_shapes = R"({
  "value": {"type": ["string", "number", "boolean", "array", "object", "null"]},
  "version": {"const": 1},
  "expression": {"type": ["string", "number", "boolean"]},
  "text": {"type": ["string", "number", "boolean", "null"]},
  "name": {"type": "string"},
  "path": {"type": "string"},
  "node": {"type": "string"},
  "number": {"type": ["number", "string"]},
  "frame": {"type": ["number", "string"]},
  "animation": {"type": ["string", "number"]},
  "bool": {"type": ["boolean", "string"]},
  "rows": {"type": ["array", "string", "number"]},
  "declarations": {"type": ["object", "null"]},
  "spliced": {"type": "string", "pattern": "\\$\\{"}
})";

class SchemaWriter {
 public:
  std::string write(std::string_view title, std::span<const Key> keys) {
    Schema root{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", title},
                {"$comment", "Written by `phame schema`."}};
    root.update(mapping(terms_of(keys)));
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

  static Schema one_of_names(const std::vector<std::string>& names) {
    return {{fmt::format("^({})$", fmt::join(names, "|")), true}};
  }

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
    if (name == "vec2") return vector(2, 2);
    if (name == "vec3") return vector(3, 3);
    if (name == "rect") return vector(4, 4);
    if (name == "color") return any_of({{{"enum", color_names()}}, vector(3, 4)});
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
    if (name == "node mapping") return node();
    if (name == "filter") return typed(kinds_in(Family::filter), Schema::array());
    const auto words = words_of(name);
    if (words.empty()) throw std::logic_error(fmt::format("the schemas have no shape '{}'", name));
    Schema word = any_of({{{"enum", std::vector(words.begin(), words.end())}}, holding("spliced")});
    if (name == "geometry") word["anyOf"].push_back(mapping(terms_of(geometry_keys)));
    return word;
  }

  Schema vector(int least, int most) {
    return {{"type", {"array", "number", "string", "object"}},
            {"items", holding("number")},
            {"minItems", least},
            {"maxItems", most}};
  }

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
    // An editor would type `[]` after the key, where a list is about to be written.
    const bool is_empty = initial.is_structured() && initial.empty();
    schema["description"] = is_empty ? doc + " Empty by default." : doc;
    if (!initial.is_null() && !is_empty) schema["default"] = initial;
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
    if (!others.empty()) schema["patternProperties"] = one_of_names(others);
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

  Schema steps() {
    std::vector<Term> words;
    std::vector<std::string> options;
    Schema choices;
    for (const Verb& verb : verbs) {
      words.push_back({std::string(verb.word), std::string(verb.holds), nullptr, std::string(verb.doc)});
      for (const std::string& option : key_names(verb.options)) {
        if (std::ranges::count(options, option) == 0) options.push_back(option);
      }
      choices.push_back(when({{"type", "object"}, {"required", Schema::array({verb.word})}},
                             mapping(terms_of(verb.options), {std::string(verb.word)})));
    }
    Schema schema = mapping(words, options);
    schema["type"] = {"object", "array", "string"};
    schema["items"] = holding("steps");
    schema["allOf"] = choices;
    return schema;
  }

  Schema of_kind(NodeKind kind) {
    return defined(fmt::format("type {}", node_type(kind).name), [&] {
      const Family family = family_of(kind);
      std::vector<Term> terms = terms_of(family);
      std::erase_if(terms, [](const Term& term) { return term.name == "type"; });
      const Schema shared = properties(terms);
      std::vector<std::string> names{"type"};
      for (const auto& item : shared.items()) names.push_back(item.key());

      const char* every = family == Family::flat    ? "every 2d node"
                          : family == Family::solid ? "every 3d node"
                                                    : "every filter";
      Schema schema = mapping(own_terms_of(kind), names);
      schema["allOf"].push_back(defined(every, [&] { return Schema{{"properties", shared}}; }));
      return schema;
    });
  }

  static Schema type_is(const Schema& type) {
    return {{"properties", {{"type", type}}}, {"required", Schema::array({"type"})}};
  }

  /// A mapping whose `type` says what else it may hold.
  Schema typed(const std::vector<NodeKind>& kinds, Schema choices) {
    std::vector<NodeType> types;
    for (const NodeKind kind : kinds) {
      types.push_back(node_type(kind));
      choices.push_back(when(type_is({{"const", node_type(kind).name}}), of_kind(kind)));
    }
    const Term type = terms_of(node_keys(kinds[0]))[0];
    Schema schema{{"type", "object"}, {"allOf", choices}};
    schema["properties"]["type"] = described({{"anyOf", described_words(types)}}, type.doc, type.initial);
    if (type.required) schema["required"].push_back("type");
    return schema;
  }

  Schema node() {
    std::vector<NodeKind> kinds = kinds_in(Family::flat);

    for (const NodeKind kind : kinds_in(Family::solid)) {
      if (kind != NodeKind::model_part) kinds.push_back(kind);
    }
    const std::vector<Term> instance_keys = terms_of(std::span<const Key>(node_keys(NodeKind::group)).subspan(1));
    const Schema prefab{{"type", "string"}, {"pattern", "^[^a-z]"}};
    const Schema instance{{"properties", properties(instance_keys)}, {"allOf", Schema::array({holding("settings")})}};
    Schema schema = typed(kinds, Schema::array({{{"if", type_is(true)}, {"else", of_kind(NodeKind::group)}},
                                                when(type_is(prefab), instance)}));
    schema["properties"]["type"]["anyOf"].push_back(prefab);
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

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/utf8.hpp"
#include "describe.hpp"
#include "schema/builtin_events.hpp"
#include "schema/builtins.hpp"
#include "schema/engine_globals.hpp"
#include "schema/verbs.hpp"
#include "terms.hpp"

namespace phame {
namespace {

constexpr const char* reference_opening = R"(# Reference

<!-- Written by `phame schema` from the tables in engine/schema. -->

Every key, verb, property and built-in. The [other pages](../README.md#manual) say how they work together.

- [Files](#files), [Verbs](#verbs), [Events](#events), [Built-ins](#built-ins), [Words](#words)
)";

std::string_view receiver_title(Receiver receiver) {
  switch (receiver) {
    case Receiver::none: return "Functions";
    case Receiver::text: return "Methods of text";
    case Receiver::list: return "Methods of lists";
    case Receiver::map: return "Methods of maps";
    case Receiver::node: return "Methods of nodes";
    case Receiver::camera: return "Methods of camera";
    case Receiver::particles: return "Methods of particles";
    case Receiver::scene3d: return "Methods of scene3d";
    case Receiver::node3d: return "Methods of 3D nodes";
    case Receiver::tilemap: return "Methods of tilemap";
    case Receiver::task: return "Methods of tasks";
    case Receiver::voice: return "Methods of voices";
    case Receiver::event: return "Methods of events";
    case Receiver::internal: break;
  }
  return {};
}

std::string as_code(std::string_view text) { return fmt::format("`{}`", text); }

template <typename Names>
std::string as_code_list(const Names& names) {
  std::vector<std::string> all;
  for (const auto& name : names) {
    if (!name.empty()) all.push_back(as_code(name));
  }
  return fmt::format("{}", fmt::join(all, ", "));
}

std::string as_yaml(const OrderedJson& value) {
  if (value.is_string()) return value.get<std::string>().empty() ? "''" : value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::vector<std::string> items;
  for (const OrderedJson& item : value) items.push_back(as_yaml(item));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

class ReferenceWriter {
 public:
  std::string write() {
    constexpr auto families = std::to_array<std::pair<Family, const char*>>(
        {{Family::flat, "2D node"}, {Family::solid, "3D node"}, {Family::filter, "filter"}});
    for (const auto& [family, name] : families) contents(family, name);
    files();
    for (const auto& [family, name] : families) types(family, name);
    steps();
    events();
    built_ins();
    heading("##", "Words");
    columns({"Type", "Is one of"});
    for (const auto& [type, words] : words_) row({type, words});
    return std::move(page_);
  }

 private:
  void heading(std::string_view level, std::string_view title) { page_ += fmt::format("\n{} {}\n", level, title); }
  void paragraph(std::string_view text) { page_ += fmt::format("\n{}\n", text); }
  void row(const std::vector<std::string_view>& cells) { page_ += fmt::format("| {} |\n", fmt::join(cells, " | ")); }

  void columns(const std::vector<std::string_view>& titles) {
    page_ += '\n';
    row(titles);
    row(std::vector<std::string_view>(titles.size(), "---"));
  }

  std::string type_cell(const std::string& holds) {
    const auto words = words_of(holds);
    if (words.empty()) return holds;
    words_[holds] = as_code_list(words);
    return fmt::format("[{}](#words)", holds);
  }

  void term_row(const Term& term, std::string_view prefix = "") {
    const std::string parts = term.parts.empty() ? "" : fmt::format(" ({})", as_code_list(term.parts));
    const std::string initial = term.required            ? "Required"
                                : term.read_only         ? "Read-only"
                                : term.initial.is_null() ? ""
                                                         : as_code(as_yaml(term.initial));
    row({fmt::format("{}`{}`{}", prefix, term.name, parts), type_cell(term.holds), initial, term.doc});
  }

  void table(const std::vector<Term>& terms) {
    if (!terms.empty()) columns({"Key", "Holds", "Default", "Is"});
    for (const Term& term : terms) term_row(term);
  }

  void contents(Family family, std::string_view name) {
    std::vector<std::string> links;
    for (const NodeKind kind : kinds_in(family)) links.push_back(fmt::format("[{0}](#{0})", node_type(kind).name));
    std::string anchor = to_lower(name);
    std::ranges::replace(anchor, ' ', '-');
    page_ += fmt::format("- [Every {}](#every-{}): {}\n", name, anchor, fmt::join(links, ", "));
  }

  void files() {
    heading("##", "Files");
    const auto mappings = std::to_array<std::pair<const char*, std::span<const Key>>>({{"A scene", scene_keys},
                                                                                       {"The window", window_keys},
                                                                                       {"A tone", tone_keys},
                                                                                       {"A grid", grid_keys},
                                                                                       {"A tile", tile_keys},
                                                                                       {"A geometry", geometry_keys},
                                                                                       {"A replay", replay_keys}});
    for (const auto& [title, keys] : mappings) {
      heading("###", title);
      table(terms_of(keys));
    }
    heading("###", "A body");
    table(body_terms());
  }

  void types(Family family, std::string_view name) {
    heading("##", fmt::format("Every {}", name));
    table(terms_of(family));
    for (const NodeKind kind : kinds_in(family)) {
      heading("###", node_type(kind).name);
      paragraph(node_type(kind).doc);
      table(own_terms_of(kind));
    }
  }

  void steps() {
    heading("##", "Verbs");
    paragraph("Each verb is followed by its options. The option `as` declares a local for the rest of the block.");
    columns({"Key", "Holds", "Default", "Does"});
    for (const Verb& verb : verbs) {
      row({fmt::format("**`{}`**", verb.word), verb.holds, "", verb.doc});
      for (const Term& option : terms_of(verb.options)) term_row(option, "&emsp;");
    }
  }

  void events() {
    heading("##", "Events");
    paragraph("Every event has a `target` too, and every action is an event.");
    columns({"Event", "Fields", "Reaches", "Is sent when"});
    for (const BuiltinEventRow& event : builtin_events) {
      const char* reach = event.broadcast ? "Every node" : event.bubbles ? "Its target, and bubbles" : "Its target";
      std::vector fields(event.fields.begin(), event.fields.end());
      if (event.name == "contact") {
        for (const auto& field : contact_fields) fields.push_back(field.first);
      }
      row({as_code(event.name), as_code_list(fields), reach, event.doc});
    }
  }

  void built_ins() {
    heading("##", "Built-ins");
    paragraph(
        "A parameter that states no type is a number. `T` is any type, `V` a vec2 or vec3, and `N` a number, vector or "
        "colour.\nA `set` is a prefab or a node, which stands for its children, and `S` is the type of its members.");
    heading("###", "Values");
    columns({"Name", "Can be assigned", "Is"});
    for (const EngineGlobal& global : engine_globals)
      row({as_code(global.name), global.writable ? "Yes" : "", global.doc});
    row({"`dt`", "", "The seconds that a tick stands for, on the node's clock."});
    row({"`pi`", "", "Half a turn, in radians."});

    for (int index = 0; index < static_cast<int>(Receiver::internal); ++index) {
      const auto receiver = static_cast<Receiver>(index);
      heading("###", receiver_title(receiver));
      columns({"Call", "Does or gives"});
      if (receiver == Receiver::none) {
        for (const InlineBuiltin& builtin : inline_builtins) row({as_code(builtin.signature), builtin.doc});
      }
      for (const BuiltinRow& builtin : builtin_rows) {
        if (builtin.receiver == receiver) row({as_code(builtin.signature), builtin.doc});
      }
    }
  }

  std::string page_ = reference_opening;
  /// For each type of word that has been met, its words.
  std::map<std::string, std::string> words_;
};

}  // namespace

std::string reference_page() { return ReferenceWriter().write(); }

}  // namespace phame

#include "compile/code/map_values.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/tiled_maps.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

/// `levels[0]` and `maze(3)` are no rows of tiles.
bool names_rows(const Body& body, const DocNode& scalar) {
  if (scalar.quoted) return false;
  const std::size_t end = scalar.text.find_first_of("[(.");
  const std::string word = scalar.text.substr(0, end);
  if (end != std::string::npos && scalar.text[end] == '(') return word.size() > 1 && scalar.text.ends_with(')');
  return word.size() > 1 && names_variable(body, word);
}

bool is_blank(char c) { return c == ' ' || c == '\n'; }

/// YAML may take some of the lines that were written for comments, or join them into one.
void check_written_rows(Unit& unit, const DocNode& scalar) {
  const std::string_view file = unit.sources.text(scalar.at.file);
  const std::string_view first = unit.sources.line_text(scalar.at);
  const std::size_t line_start = first.data() - file.data();
  const char style = scalar.at.offset < file.size() ? file[scalar.at.offset] : '"';
  const char* fix = "write 'rows: |2' and indent the map by two spaces, or write a list of quoted lines";
  if (style == '>' || (!scalar.quoted && first.find(scalar.text) == std::string_view::npos))
    unit.fail(ErrorKind::yaml_indentation, scalar.at, "YAML joins these lines into one row", fix);

  const std::size_t key_column = first.find_first_not_of(" -");
  const bool has_own_line = line_start + key_column == scalar.at.offset;
  if (style != '|' && (scalar.quoted || !has_own_line)) return;
  const std::size_t least_column = has_own_line ? key_column : key_column + 1;
  auto marks_left = style == '|' ? std::ssize(scalar.text) - std::ranges::count_if(scalar.text, is_blank) : 0;
  for (std::size_t at = line_start + first.size(); (at = file.find_first_not_of(" \n", at)) < file.size();) {
    const std::string_view line = unit.sources.line_text({scalar.at.file, static_cast<std::uint32_t>(at)});
    if (line.find_first_not_of(' ') < least_column) return;
    if (marks_left <= 0) {
      unit.fail(ErrorKind::yaml_indentation, {scalar.at.file, static_cast<std::uint32_t>(at)},
                "YAML takes this row for a comment", fix);
    }
    marks_left -= std::ssize(line) - std::ranges::count_if(line, is_blank);
    at = line.data() + line.size() - file.data();
  }
}

bool is_constant_line(const DocNode* line) {
  return line->is(DocNode::Kind::scalar) && line->text.find("${") == std::string::npos;
}

}  // namespace

std::optional<Value> as_rows(Body& body, Value value) {
  Unit& unit = body.unit;
  if (value.type == Type::text) {
    value.type = Type::rows;
    return value;
  }
  if (!fits(unit, value.type, unit.program.types.list_of(Type::text))) return std::nullopt;
  return call_internal(body, Builtin::join, Type::rows, {value, text_value(body, "\n")}, Type::text);
}

Value read_rows(Body& body, const DocNode& node) {
  Unit& unit = body.unit;
  const Type lines = unit.program.types.list_of(Type::text);
  if (node.is(DocNode::Kind::scalar)) {
    if (names_rows(body, node)) return expression(body, unit.parser(node).whole_expression(), lines);
    check_written_rows(unit, node);
    const Expr text = unit.parser(node).whole_text();
    const Expr* sole = sole_splice(text);
    return expression(body, sole != nullptr ? *sole : text, lines);
  }
  if (!node.is(DocNode::Kind::sequence)) fail_shape(unit, node, "a list of lines, or a text");
  for (const DocNode* line : node.items) {
    if (!line->is(DocNode::Kind::empty)) continue;
    unit.fail(ErrorKind::yaml_empty_value, line->at, "this row is empty; a '#' at its start begins a YAML comment",
              "put each row in quotes");
  }
  if (!std::ranges::all_of(node.items, is_constant_line)) return read_value(body, node, lines);
  std::string text;
  for (const DocNode* line : node.items) text += line->text + '\n';
  // Only an empty last line needs a newline to be one.
  if (!node.items.empty() && !node.items.back()->text.empty()) text.pop_back();
  return text_value(body, text, node.at);
}

void note_map_names(Unit& unit, const BuiltinSignature& method, std::span<const Value> arguments) {
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    if (arguments[i].type != Type::text || !arguments[i].is_constant()) continue;
    const std::string& name = unit.program.texts[arguments[i].constant[0].index()];
    const bool is_layer = method.signature.parameters[i - 1].name.name == "layer";
    // As in the rows themselves, a character that the legend does not list clears a cell.
    if (!is_layer && method.row->id == Builtin::set_tile && character_count(name) == 1) continue;
    note_map_name(unit, is_layer ? MapName::layer : MapName::tile, name, arguments[i].at);
  }
}

void note_compared_tile(Unit& unit, const Value& tile, const Value& other) {
  if (!tile.is_tile || other.type != Type::text || !other.is_constant()) return;
  note_map_name(unit, MapName::compared_tile, unit.program.texts[other.constant[0].index()], other.at);
}

}  // namespace phame

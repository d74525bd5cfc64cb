#include "compile/declare/foreign_words.hpp"

#include <algorithm>
#include <array>

namespace phame {
namespace {

struct ForeignWords {
  Usage usage;
  std::array<std::string_view, 6> words;
  std::string_view fix;
};

constexpr auto foreign_words = std::to_array<ForeignWords>({
    {Usage::name, {"null", "nil", "None", "undefined"}, "did you mean 'none'?"},
    {Usage::name, {"this"}, "did you mean 'self'?"},
    {Usage::name, {"math", "Math"}, "its functions need no prefix: write sin(…)"},
    {Usage::name, {"pass"}, "for no steps, write []"},
    {Usage::name, {"delta"}, "did you mean 'dt'?"},
    {Usage::name, {"mouse", "mouse_x", "mouse_y"}, "did you mean 'pointer'?"},
    {Usage::call, {"pow"}, "a power is written 'a ** b'"},
    {Usage::call, {"mod", "fmod"}, "a remainder is written 'a % b'"},
    {Usage::call, {"str", "string", "tostring", "to_string", "format"}, "splice it into text: '${…}' or '${…:.2f}'"},
    {Usage::call, {"int", "trunc"}, "use floor, ceil or round"},
    {Usage::call, {"number", "float", "tonumber", "to_float", "to_int"}, "for text, write 'text.to_number()'"},
    {Usage::call, {"rand", "randint", "randi", "randf"}, "use random or random_int"},
    {Usage::call, {"append", "add", "push_back"}, "to add to a list, write 'items.push(…)'"},
    {Usage::call, {"contains", "has", "includes", "has_key"}, "write 'item in whole'"},
    {Usage::call, {"strip"}, "did you mean 'trim'?"},
    {Usage::call, {"size", "is_empty"}, "for how many items it has, write len(…)"},
    {Usage::call, {"destroy", "kill", "free", "queue_free", "delete"}, "a node leaves the stage by 'node.remove()'"},
    {Usage::call, {"sleep", "delay"}, "write the step 'wait: seconds'"},
    {Usage::call, {"exit"}, "did you mean 'quit'?"},
    {Usage::event, {"tick", "update", "process", "frame"}, "to act on every tick, put each_tick in a script"},
    {Usage::event, {"ready", "init", "create", "load"}, "a node's script starts when the node is made"},
    {Usage::event, {"collide", "collision", "overlap"}, "wait for it in a script: 'until: first_overlap(Prefab)'"},
    {Usage::node_type, {"rect", "rectangle", "square"}, "did you mean 'quad'?"},
    {Usage::node_type, {"sprite"}, "did you mean 'image'?"},
    {Usage::node_type, {"label"}, "did you mean 'text'?"},
    {Usage::node_type, {"container"}, "did you mean 'group'?"},
    {Usage::node_type, {"checkbox", "check_box", "switch"}, "did you mean 'toggle'?"},
    {Usage::node_type, {"input", "textbox", "text_input", "line_edit"}, "did you mean 'text_field'?"},
    {Usage::node_type, {"panel", "vbox", "hbox", "menu"}, "use a row, column or scroll_panel"},
});

}  // namespace

std::string foreign_word_fix(Usage usage, std::string_view word, std::string otherwise) {
  for (const ForeignWords& row : foreign_words) {
    if (row.usage == usage && !word.empty() && std::ranges::find(row.words, word) != row.words.end())
      return std::string(row.fix);
  }
  return otherwise;
}

}  // namespace phame

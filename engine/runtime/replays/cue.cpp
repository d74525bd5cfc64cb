#include "runtime/replays/cue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/number_text.hpp"
#include "compile/program/names_to_values.hpp"
#include "compile/program/program.hpp"
#include "document/doc_node.hpp"
#include "schema/buttons.hpp"
#include "world/run_error.hpp"
#include "world/saving/stored.hpp"
#include "world/values/value_text.hpp"

namespace phame {
namespace {

using Holder = InputState::Holder;

struct CueWord {
  std::string_view word;
  Cue::Kind kind;
  InputEvent::Kind event = InputEvent::Kind::down;
  Holder holder = Holder::device;
};

constexpr auto cue_words = std::to_array<CueWord>({
    {"down", Cue::Kind::input, InputEvent::Kind::down},
    {"up", Cue::Kind::input, InputEvent::Kind::up},
    {"move", Cue::Kind::input, InputEvent::Kind::pointer_move},
    {"text", Cue::Kind::input, InputEvent::Kind::text},
    {"tilt", Cue::Kind::input, InputEvent::Kind::tilt},
    {"wheel", Cue::Kind::input, InputEvent::Kind::wheel},
    {"paste", Cue::Kind::input, InputEvent::Kind::paste},
    {"copy", Cue::Kind::input, InputEvent::Kind::copy},
    {"cut", Cue::Kind::input, InputEvent::Kind::cut},
    {"select_all", Cue::Kind::input, InputEvent::Kind::select_all},
    {"press", Cue::Kind::input, InputEvent::Kind::down, Holder::tap},
    {"hold", Cue::Kind::input, InputEvent::Kind::down, Holder::script},
    {"release", Cue::Kind::input, InputEvent::Kind::up, Holder::script},
    {"point", Cue::Kind::input, InputEvent::Kind::pointer_move, Holder::script},
    {"type_text", Cue::Kind::input, InputEvent::Kind::text, Holder::script},
    {"turn_wheel", Cue::Kind::input, InputEvent::Kind::wheel, Holder::script},
    {"size", Cue::Kind::resize},
    {"fullscreen", Cue::Kind::fullscreen},
    {"windowed", Cue::Kind::windowed},
    {"quit", Cue::Kind::quit},
    {"set", Cue::Kind::set},
    {"send", Cue::Kind::send},
    {"result", Cue::Kind::result},
});

std::string pair_text(Vec2 pair) { return number_text(pair.x) + ' ' + number_text(pair.y); }

bool holds_text(InputEvent::Kind kind) { return kind == InputEvent::Kind::text || kind == InputEvent::Kind::paste; }
bool has_operand(InputEvent::Kind kind) { return kind < InputEvent::Kind::copy; }

std::string operand_text(const InputEvent& event, const Program& program) {
  switch (event.kind) {
    case InputEvent::Kind::wheel:
    case InputEvent::Kind::pointer_move: return pair_text(event.pointer);
    case InputEvent::Kind::paste:
    case InputEvent::Kind::text: return event.text;
    case InputEvent::Kind::tilt: return fmt::format("{} {}", button_name(event.input), event.tilt);
    default: return std::string(input_name(program, event.input));
  }
}

/// Takes the words of one cue from the front.
class CueReader {
 public:
  CueReader(std::string_view text, const Program& program) : rest_(text), program_(program) {}

  Cue read() {
    const std::string_view word = next_word();
    const auto* row = std::ranges::find(cue_words, word, &CueWord::word);
    if (row == cue_words.end()) {
      std::vector<std::string> words(cue_words.size());
      std::ranges::transform(cue_words, words.begin(), &CueWord::word);
      throw RunError(ErrorKind::bad_value, fmt::format("'{}' is not a kind of input", word),
                     suggest_one_of(word, words));
    }
    if (row->kind >= Cue::Kind::set) return {.kind = row->kind, .value = named_value()};
    if (!holds_text(row->event) && rest_.find(',') != std::string_view::npos) {
      throw RunError(ErrorKind::bad_value, "an input has no comma in it",
                     "write the inputs of one tick as a list: [down left, move 3.5 20]");
    }
    Cue cue{row->kind, {{row->event}, row->holder}};
    if (cue.kind == Cue::Kind::input && has_operand(row->event)) read_operands(cue.input);
    if (cue.kind == Cue::Kind::resize) cue.stage_size = {next_side(), next_side()};
    if (!rest_.empty()) throw RunError(ErrorKind::bad_value, fmt::format("'{}' is left over", rest_));
    return cue;
  }

 private:
  std::string_view next_word() {
    const std::string_view word = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(word.size() + 1, rest_.size()));
    return word;
  }

  double next_number() {
    const std::string_view word = next_word();
    if (const auto number = parse_number<double>(word); number && std::isfinite(*number)) return *number;
    throw RunError(ErrorKind::bad_value, fmt::format("expected a number, found '{}'", word));
  }

  std::shared_ptr<const JsonValue> named_value() {
    const std::string_view name = next_word();
    ParsedJson parsed = parse_json(rest_);
    if (!parsed.problem.empty())
      throw RunError(ErrorKind::bad_value, fmt::format("expected a name, then a value in JSON: {}", parsed.problem));
    parsed.root.key = name;
    return std::make_shared<const JsonValue>(std::move(parsed.root));
  }

  double next_side() {
    const double side = next_number();
    if (side <= 0) throw RunError(ErrorKind::bad_value, "a side of the stage must be above 0");
    return side;
  }

  /// Only a script can press an action.
  InputId next_input(Holder holder) {
    const std::string_view name = next_word();
    const std::size_t count = button_count + (holder == Holder::device ? 0 : program_.actions.size());
    for (InputId input = 0; input < count; ++input) {
      if (input_name(program_, input) == name) return input;
    }
    std::vector<std::string> names(count);
    for (InputId input = 0; input < count; ++input) names[input] = input_name(program_, input);
    throw RunError(ErrorKind::unknown_name, fmt::format("there is no input '{}'", name), did_you_mean(name, names));
  }

  void read_operands(InputState::Queued& input) {
    InputEvent& event = input.event;
    if (event.kind == InputEvent::Kind::pointer_move || event.kind == InputEvent::Kind::wheel) {
      event.pointer = {next_number(), next_number()};
    } else if (holds_text(event.kind)) {
      event.text = std::exchange(rest_, {});
    } else {
      event.input = next_input(input.holder);
    }
    if (event.kind == InputEvent::Kind::tilt)
      event.tilt = static_cast<Tilt>(std::clamp(next_number(), 0.0, double{full_tilt}));
  }

  std::string_view rest_;
  const Program& program_;
};

}  // namespace

std::string cue_text(const Cue& cue, const Program& program) {
  const bool is_input = cue.kind == Cue::Kind::input;
  const auto* row = std::ranges::find_if(cue_words, [&](const CueWord& one) {
    return one.kind == cue.kind && (!is_input || (one.event == cue.input.event.kind && one.holder == cue.input.holder));
  });
  if (is_input && has_operand(row->event))
    return fmt::format("{} {}", row->word, operand_text(cue.input.event, program));
  if (cue.kind == Cue::Kind::resize) return fmt::format("{} {}", row->word, pair_text(cue.stage_size));
  if (cue.value) return fmt::format("{} {} {}", row->word, cue.value->key, stored::to_text(*cue.value));
  return std::string(row->word);
}

Cue read_cue(const DocNode& scalar, const Program& program) {
  Cue cue{};
  blame(scalar.at, [&] { cue = CueReader(scalar.text, program).read(); });
  return cue;
}

}  // namespace phame

#include "compile/code/steps.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/across_scenes.hpp"
#include "compile/code/names.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

constexpr auto verb_compilers = std::to_array<void (*)(Body&, const Step&)>({
#define PHAME_COMPILER(id, ...) verb::id,
    PHAME_VERBS(PHAME_COMPILER)
#undef PHAME_COMPILER
});

const Verb* find_verb(std::string_view word) {
  const auto* found = std::ranges::find(verbs, word, &Verb::word);
  return found == verbs.end() ? nullptr : found;
}

[[noreturn]] void fail_no_verb(Unit& unit, const DocNode& mapping) {
  if (mapping.entries.empty())
    unit.fail(ErrorKind::bad_step, mapping.at, "a step needs a verb", "for no steps, write []");
  std::vector<std::string> words;
  std::vector<std::string> options;
  for (const Verb& verb : verbs) {
    words.emplace_back(verb.word);
    append(options, key_names(verb.options));
  }
  for (const DocNode::Entry& entry : mapping.entries) {
    const std::string& word = entry.key->text;
    if (std::ranges::find(options, word) != options.end()) continue;
    std::string fix = did_you_mean(word, words);
    if (word.find_first_of("=(") != std::string::npos) fix = "a statement that holds ': ' must be in quotes";
    if (const Verb* verb = find_verb(word.substr(0, word.find(' ')))) {
      fix = fmt::format("the colon goes right after the verb: '{}: …'", verb->word);
      if (const Key& first = verb->options[0]; first.initial == required_key)
        fix += fmt::format(", with {} as a key beside it", first.name);
    }
    if (word == "elif" || word == "elseif" || word.starts_with("elif ")) fix = "use when, or give else another if step";
    if (fix.empty()) fix = fmt::format("to assign, write '{} = …'", word);
    unit.fail(ErrorKind::bad_step, entry.key->at, fmt::format("there is no verb '{}'", word), fix);
  }
  const DocNode& first = *mapping.entries[0].key;
  unit.fail(ErrorKind::bad_step, first.at, fmt::format("'{}' is an option, and this step has no verb", first.text),
            "put it in the step that it belongs to, without a dash of its own");
}

std::string stray_key_fix(const Verb& verb, const std::string& key) {
  const std::vector<std::string> options = key_names(verb.options);
  if (!did_you_mean(key, options).empty()) return {};
  if (std::ranges::find(options, "with") != options.end())
    return fmt::format("values go under with: 'with: {{{}: …}}'", key);
  const bool holds_steps = verb.word == "loop" || verb.word == "each_tick" || verb.word == "go" || verb.word == "defer";
  return holds_steps && key == "do" ? fmt::format("its steps go right under {}", verb.word) : "";
}

void compile_verb(Body& body, const DocNode& mapping) {
  Unit& unit = body.unit;
  const DocNode::Entry* main = nullptr;
  for (const DocNode::Entry& entry : mapping.entries) {
    if (find_verb(entry.key->text) == nullptr) continue;
    if (main != nullptr) {
      unit.fail(ErrorKind::bad_step, entry.key->at,
                fmt::format("a step has one verb, but this has '{}' and '{}'", main->key->text, entry.key->text),
                "make them two steps of a list, each with its own dash");
    }
    main = &entry;
  }
  if (main == nullptr) fail_no_verb(unit, mapping);

  const Verb& verb = *find_verb(main->key->text);
  const std::vector<std::string> options = key_names(verb.options);
  bool misspelt = false;
  for (const DocNode::Entry& entry : mapping.entries) {
    if (&entry == main || std::ranges::find(options, entry.key->text) != options.end()) continue;
    if (const std::string fix = stray_key_fix(verb, entry.key->text); !fix.empty()) {
      unit.report(ErrorKind::unknown_key, entry.key->at, fmt::format("{} has no key '{}'", verb.word, entry.key->text),
                  fix);
    } else {
      report_unknown_key(unit, *entry.key, options, verb.word);
    }
    misspelt = true;
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (verb.options[i].initial != required_key || mapping.find(options[i]) != nullptr) continue;
    if (misspelt) throw Abandoned{};
    unit.fail(
        ErrorKind::missing_key, main->key->at, fmt::format("{} needs '{}'", verb.word, options[i]),
        main->value->find(options[i]) != nullptr ? fmt::format("it goes beside {}, not within it", verb.word) : "");
  }
  body.code.here = main->key->at;
  verb_compilers[&verb - verbs.data()](body, {mapping, *main->key, *main->value});
}

void count_step(Body& body, SourceLocation at) {
  auto& steps = body.unit.program.steps;
  const std::uint32_t number = steps.try_emplace(at, steps.size()).first->second;
  call_internal(body, Builtin::count_step, Type::nothing, {number_value(number)});
}

void compile_step(Body& body, const DocNode& step) {
  const std::size_t depth = body.enclosures.size();
  const std::size_t locals = body.locals.size();
  body.code.here = step.at;
  const bool compiled = attempt([&] {
    if (body.unit.program.steps_run != nullptr && !step.is(DocNode::Kind::sequence)) count_step(body, step.at);
    switch (step.kind) {
      case DocNode::Kind::scalar: compile_statement(body, step); break;
      case DocNode::Kind::sequence: compile_block(body, step); break;
      case DocNode::Kind::mapping: compile_verb(body, step); break;
      default: fail_shape(body.unit, step, "a step");
    }
  });
  while (body.enclosures.size() > depth) body.close();
  if (const DocNode* name = step.find("as"); !compiled && name != nullptr && body.locals.size() == locals) {
    body.declare({name->text, name->at, Type::error, 0});
  }
  body.code.release(body.enclosures.back().floor);
}

void compile_steps(Body& body, const DocNode& steps) {
  const DocNode* const all = &steps;
  std::size_t index = 0;
  for (const DocNode* step : one_or_many(all)) {
    const Temporarily current(body.step, step);
    const Temporarily path(body.path, fmt::format("{}/{}", body.path, index++));
    compile_step(body, *step);
  }
  for (int i = 0; i < body.enclosures.back().defers; ++i) body.code.emit({Op::run_defer});
}

/// From a step to the steps that it holds: `/do`, or for one of its branches or cases `/race/1`.
std::string way_to(const DocNode& step, const DocNode& steps) {
  for (const DocNode::Entry& entry : step.entries) {
    if (entry.value == &steps) return "/" + entry.key->text;
  }
  for (const auto& [key, value] : step.entries) {
    const auto item = std::ranges::find(value->items, &steps);
    if (item != value->items.end()) return fmt::format("/{}/{}", key->text, item - value->items.begin());
    const auto entry = std::ranges::find(value->entries, &steps, &DocNode::Entry::value);
    if (entry != value->entries.end()) return fmt::format("/{}/{}", key->text, entry - value->entries.begin());
  }
  return {};
}

}  // namespace

void compile_block(Body& body, const DocNode& steps) {
  // The way is looked for among all of the step's branches or cases.
  for (const DocNode::Entry& entry : body.step->entries)
    body.unit.cost.add((entry.value->items.size() + entry.value->entries.size()) / 16, steps.at);
  const Temporarily path(body.path, body.path + way_to(*body.step, steps));
  body.open(Enclosure::Kind::block);
  compile_steps(body, steps);
  body.close();
}

bool compile_whole(Body& body, const DocNode& steps) {
  compile_steps(body, steps);
  const bool reached = body.code.reachable();
  if (body.kind == Body::Kind::coroutine) {
    body.code.emit({Op::finish});
  } else {
    body.emit_return(0, 0);
  }
  return reached;
}

void declare_option(Body& body, const DocNode* name, const Value& value, bool read_only) {
  if (name == nullptr) return;
  attempt([&] { body.declare({plain_name(body.unit, *name), name->at, value.type, value.reg, read_only}); });
}

Value simple_step(Body& body, const std::function<Value(Body&)>& compile) {
  const auto guarded = [&compile](Body& one) {
    Value result;
    attempt([&] { result = compile(one); });
    return result;
  };
  return spans_scenes(body) ? across_scenes(body, guarded) : guarded(body);
}

Place driven_place(Body& body, const DocNode& key, std::string_view verb) {
  Place place = place_of(body, parse_expression(body, key, "a property or var"));
  if (!place.read_only.empty() && place.kind == Place::Kind::stored) check_writable(body, place, verb);
  if (place.kind != Place::Kind::stored) {
    body.unit.fail(ErrorKind::not_assignable, key.at,
                   fmt::format("only properties and vars can be {}, and '{}' is neither", verb, key.text),
                   place.kind == Place::Kind::local ? "declare it under vars" : "");
  }
  return place;
}

}  // namespace phame

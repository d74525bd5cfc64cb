#include "world/input/bindings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/hasher.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/buttons.hpp"
#include "world/builtins/builtins.hpp"
#include "world/saving/stored.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

const JsonValue* saved_bindings(const World& world) {
  const JsonValue* saved = world.lasting.own(bindings_key);
  return saved != nullptr && saved->kind == JsonValue::Kind::object ? saved : nullptr;
}

/// The file may have been edited, or written by a release with more buttons.
std::optional<std::vector<InputId>> saved_buttons(const World& world, std::string_view action) {
  const JsonValue* all = saved_bindings(world);
  const JsonValue* names = all != nullptr ? all->find(action) : nullptr;
  if (names == nullptr || names->kind != JsonValue::Kind::array) return std::nullopt;
  std::vector<InputId> found;
  for (const JsonValue& name : names->items) {
    const auto button = find_button(name.text);
    if (button && std::ranges::find(found, *button) == found.end()) found.push_back(*button);
  }
  return found.empty() && !names->items.empty() ? std::nullopt : std::optional(found);
}

std::size_t action_argument(const Call& call) {
  const InputId input = call.arguments[0].integer();
  if (input >= button_count) return input - button_count;
  throw RunError(ErrorKind::bad_operand, fmt::format("'{}' is a key or button, not an action", button_name(input)),
                 "name an action under input");
}

void save_bindings(World& world, JsonValue all) {
  world.lasting.set_own(bindings_key, std::move(all));
  bind_actions(world);
}

}  // namespace

void bind_actions(World& world) {
  const std::vector<std::string>& names = world.program.actions;
  std::vector<std::vector<InputId>> bindings(names.size());
  for (const auto& [action, bound] : world.scene->actions)
    bindings[action] = saved_buttons(world, names[action]).value_or(bound.buttons);
  world.input.bind_actions(std::move(bindings));
}

void hash_bindings(const World& world, Hasher& hasher) {
  for (const auto& [action, bound] : world.scene->actions) {
    if (world.input.bindings(action) == bound.buttons) continue;
    hasher.add(world.program.actions[action]);
    for (const InputId button : world.input.bindings(action)) hasher.add(button_name(button));
  }
}

void builtin::bindings(const Call& call) {
  const std::vector<InputId>& bound = call.world.input.bindings(action_argument(call));
  const Slot list = call.world.heap.make_list(bound.size());
  for (const InputId button : bound) call.world.heap.list(list).items.push_back(Slot::whole(button));
  call.give(list);
}

void builtin::rebind(const Call& call) {
  World& world = call.world;
  check_limit(++world.spent.rebinds, limits::rebinds);
  const std::string& action = world.program.actions[action_argument(call)];
  world.spent.add_work(world.heap.list(call.arguments[1]).items.size() * button_count);
  JsonValue names = stored::list();
  for (const Slot input : world.heap.list(call.arguments[1]).items) {
    // An action hides a key of its name, but here only the key can be meant.
    const std::string_view name = input_name(world.program, input.integer());
    if (!find_button(name))
      throw RunError(ErrorKind::bad_operand, fmt::format("'{}' is an action, not a key or button", name));
    if (std::ranges::find(names.items, name, &JsonValue::text) == names.items.end())
      names.items.push_back(stored::text(name));
  }
  const JsonValue* before = saved_bindings(world);
  JsonValue all = before != nullptr ? *before : stored::object();
  stored::set(all, action, std::move(names));
  save_bindings(world, std::move(all));
}

void builtin::reset_bindings(const Call& call) {
  check_limit(++call.world.spent.rebinds, limits::rebinds);
  if (call.world.lasting.own(bindings_key) != nullptr) save_bindings(call.world, stored::object());
}

}  // namespace phame

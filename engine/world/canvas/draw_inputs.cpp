#include "world/canvas/draw_inputs.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "world/nodes/properties.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool depends_only_on_arguments(Builtin builtin) {
  const BuiltinRow& info = builtin_rows[static_cast<std::size_t>(builtin)];
  const auto is_between = [builtin](Builtin first, Builtin last) { return builtin >= first && builtin <= last; };
  const bool is_on_value =
      info.receiver == Receiver::list || info.receiver == Receiver::map || info.receiver == Receiver::text;
  // `join` may read a node's name.
  return (is_on_value && builtin != Builtin::join) || info.effects == effect::draws ||
         is_between(Builtin::exp, Builtin::hsv) || is_between(Builtin::list_length, Builtin::filled) ||
         is_between(Builtin::equal, Builtin::character) || builtin == Builtin::range_length;
}

bool reads_only_its_frame(const Instruction& in) {
  const auto is_between = [&in](Op first, Op last) { return in.op >= first && in.op <= last; };
  if (in.op == Op::builtin) return depends_only_on_arguments(builtin_of(in));
  if (in.op == Op::append) return is_numeric(static_cast<Type>(in.x)) || static_cast<Type>(in.x) == Type::text;
  return in.op <= Op::unless_same || is_between(Op::new_list, Op::finish_text) || in.op == Op::return_value;
}

std::optional<Bank> bank_read_by(Op op) {
  switch (op) {
    case Op::get_global: return Bank::global;
    case Op::get_column: return Bank::column;
    case Op::get_look: return Bank::look;
    case Op::get_id:
    case Op::get_var: return Bank::var;
    default: return {};
  }
}

bool has_slot(const NodeClass& made, Bank bank, std::uint32_t offset) {
  if (bank == Bank::column) return offset < column_count_2d;
  return bank == Bank::global || offset < (bank == Bank::look ? made.properties.look : made.initial_vars).size();
}

}  // namespace

std::optional<std::vector<StoredPlace>> find_draw_inputs(const Program& program, const NodeClass& canvas) {
  // Every member is taken for the canvas's own: any other node would have to come from one of the inputs.
  std::set<std::pair<Bank, std::uint32_t>> read;
  std::set<FunctionId> seen;
  for (std::vector<FunctionId> pending = canvas.draws; !pending.empty();) {
    const FunctionId id = pending.back();
    pending.pop_back();
    if (!seen.insert(id).second) continue;
    const Function& function = program.functions[id];
    for (const Instruction& in : std::span(program.code).subspan(function.entry, function.end - function.entry)) {
      if (const auto bank = bank_read_by(in.op); bank && has_slot(canvas, *bank, in.x)) {
        read.emplace(*bank, in.x);
      } else if (in.op == Op::call || (in.op == Op::call_method && in.x < canvas.methods.size())) {
        pending.push_back(in.op == Op::call ? in.x : canvas.methods[in.x]);
      } else if (!reads_only_its_frame(in)) {
        return {};
      }
    }
  }
  std::vector<StoredPlace> inputs;
  inputs.reserve(read.size());
  for (const auto& [bank, offset] : read) inputs.push_back({bank, offset});
  return inputs;
}

bool read_draw_inputs(const World& world, NodeId canvas, const std::vector<StoredPlace>& inputs,
                      std::vector<std::uint64_t>& values) {
  const auto add = [&values](Slot slot) {
    values.push_back(slot.bits());
    return !slot.is_marker() || slot.is(Tag::constant_text);
  };
  // A longer list may well take longer to compare than to use.
  constexpr std::size_t longest_list = 256;
  values.clear();
  return std::ranges::all_of(inputs, [&](const StoredPlace& input) {
    const Slot slot = stored_slot(world, canvas, input.bank, input.offset);
    if (!slot.is(Tag::list)) return add(slot);
    const std::vector<Slot>& items = world.heap.list(slot).items;
    values.push_back(items.size());
    return items.size() <= longest_list && std::ranges::all_of(items, add);
  });
}

}  // namespace phame

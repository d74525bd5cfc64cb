#include "world/interpreter/batch.hpp"

#include <algorithm>

#include "base/vectorise.hpp"
#include "compile/program/disassembly.hpp"
#include "world/builtins/builtins.hpp"
#include "world/nodes/properties.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr std::size_t lanes = ConditionBatch::lanes;
constexpr Reg most_registers = 256;

// Where a lane goes next is an instruction, or one of these, which lie beyond all instructions.
constexpr std::int64_t failed = std::int64_t{1} << 40U;
constexpr std::int64_t held = failed + 1;
constexpr std::int64_t troubled = failed + 2;

bool can_batch(Op op) {
  switch (op) {
    case Op::move:
    case Op::move_many:
    case Op::load:
    case Op::jump:
    case Op::if_true:
    case Op::unless_true:
    case Op::if_same:
    case Op::unless_same:
    case Op::if_on_stage:
    case Op::unless_on_stage:
    case Op::get_global:
    case Op::get_column:
    case Op::get_look:
    case Op::get_derived:
    case Op::get_var:
    case Op::get_id:
    case Op::builtin:
    case Op::answer: return true;
    default: return op < Op::move;
  }
}

bool reads_member(Op op) {
  return op == Op::get_column || op == Op::get_look || op == Op::get_derived || op == Op::get_var || op == Op::get_id;
}

/// The lanes of one batch, as it goes through a condition.
struct Lanes {
  World& world;
  ConditionBatch::Row* rows;
  ConditionBatch::Row* own_columns;
  bool has_self;
  std::int64_t pc = 0;
  alignas(64) std::array<std::int64_t, lanes> next = {};
  alignas(64) std::array<NodeId, lanes> selves = {};
  alignas(64) std::array<NodeId, lanes> others = {};
  /// A bit for each of `own_columns` that has been fetched.
  std::uint32_t fetched = 0;

  [[nodiscard]] bool active(std::size_t i) const { return next[i] <= pc; }
  [[nodiscard]] Slot* row(std::uint32_t reg) const { return rows[reg].lane.data(); }

  /// `value(i)` must be safe in every lane.
  template <typename Value>
  [[gnu::always_inline]] void write(Reg reg, Value value) {
    Slot* target = row(reg);
    const std::int64_t now = pc;
#pragma GCC ivdep
    for (std::size_t i = 0; i < lanes; ++i) {
      const double result = value(i);
      const double old = target[i].number;
      target[i].number = next[i] <= now ? result : old;
    }
  }

  template <typename Test>
  [[gnu::always_inline]] void jump(std::int64_t target, bool when, Test test) {
    const std::int64_t now = pc;
    const std::int64_t if_so = when ? target : now;
    const std::int64_t if_not = when ? now : target;
#pragma GCC ivdep
    for (std::size_t i = 0; i < lanes; ++i) {
      const std::int64_t chosen = test(i) ? if_so : if_not;
      const std::int64_t old = next[i];
      next[i] = old <= now ? chosen : old;
    }
  }

  /// The node in a register, or 0 in the lanes that sit out.
  [[gnu::always_inline]] const NodeId* nodes_in(Reg reg) {
    if (has_self && reg == self_register) return selves.data();
    const Slot* slots = row(reg);
    for (std::size_t i = 0; i < lanes; ++i) others[i] = active(i) ? slots[i].index() : 0;
    return others.data();
  }

  /// The same, where `none` is an error.
  [[gnu::always_inline]] const NodeId* owners_in(Reg reg) {
    const NodeId* nodes = nodes_in(reg);
    if (nodes != selves.data()) jump(troubled, true, [nodes](std::size_t i) { return nodes[i] == 0; });
    return nodes;
  }

  /// A column of the waiters' own nodes. They lie scattered, and conditions often name `x` or `y` twice.
  [[gnu::always_inline]] const Slot* own_column(std::uint32_t which) {
    Slot* values = own_columns[which].lane.data();
    if ((fetched >> which & 1U) == 0) {
      fetched |= 1U << which;
      const Slot* column = world.nodes.column(static_cast<Column>(which));
#pragma GCC ivdep
      for (std::size_t i = 0; i < lanes; ++i) values[i].number = column[selves[i]].number;
    }
    return values;
  }

  void read_derived(const Instruction& in);
  void call_each(const Instruction& in);
  bool overlap_all(const Instruction& in);
};

void Lanes::read_derived(const Instruction& in) {
  const NodeId* nodes = owners_in(in.b);
  const DerivedProperty& property = derived_property(static_cast<NodeKind>(in.y), in.x);
  for (std::size_t i = 0; i < lanes; ++i) {
    if (!active(i)) continue;
    std::array<Slot, 4> value{};
    read_property(world, nodes[i], property, value.data());
    for (std::uint32_t part = 0; part < property.width; ++part) row(in.a + part)[i] = value[part];
  }
}

void Lanes::call_each(const Instruction& in) {
  std::array<Slot, most_registers> arguments{};
  std::array<Slot, most_registers> result{};
  for (std::size_t i = 0; i < lanes; ++i) {
    if (!active(i)) continue;
    for (Reg part = 0; part < in.c; ++part) arguments[part] = row(in.b + part)[i];
    try {
      call_builtin(builtin_of(in), {world, arguments.data(), result.data(), static_cast<Type>(in.y)});
    } catch (const RunError&) {
      next[i] = troubled;
    }
    for (std::uint32_t part = 0; part < Part::unpack(in.x).width; ++part) row(in.a + part)[i] = result[part];
  }
}

/// `first_overlap` for all lanes against one index. False if they do not all ask about the same set.
PHAME_VECTORISED bool Lanes::overlap_all(const Instruction& in) {
  const NodeId* askers = owners_in(in.b);
  const Slot* sets = row(in.b + 1);
  std::size_t first = 0;
  while (first < lanes && !active(first)) ++first;
  if (first == lanes) return true;

  // Lanes that sit out ask on behalf of one that does not, which keeps the loops free of branches.
  const Slot set = sets[first];
  const NodeId stand_in = askers[first];
  alignas(64) std::array<NodeId, lanes> asking;
  std::uint64_t differences = 0;
  for (std::size_t i = 0; i < lanes; ++i) {
    const NodeId asker = askers[i];
    const std::uint64_t difference = sets[i].bits() ^ set.bits();
    asking[i] = active(i) ? asker : stand_in;
    differences |= active(i) ? difference : 0;
  }
  if (differences != 0 || !set.flag()) return false;
  world.overlaps.first_each(asking, node_set(world, set), others.data());
  write(in.a, [this](std::size_t i) { return node_slot(others[i]).number; });
  return true;
}

PHAME_VECTORISED void run(Lanes& all, const UntilSite& site) {
  World& world = all.world;
  const NodeStore& nodes = world.nodes;
  const Slot* memory = world.arena.at(0);
  for (all.pc = site.begin; all.pc < site.end; ++all.pc) {
    const Instruction& in = world.program.code[all.pc];
    const std::int64_t target = all.pc + in.y;
    const Slot* const in_a = all.row(in.a);
    const Slot* const in_b = all.row(in.b);
    const auto constant = [&] { return world.program.constants[in.x].number; };
    switch (in.op) {
      // clang-format off
#define PHAME_LANES(captures, first, second, result) \
  [captures](std::size_t i) { const double a = first; [[maybe_unused]] const double b = second; return result; }
#define PHAME_WITH(...) __VA_ARGS__
#define PHAME_BINARY(name, result) \
  case Op::name: all.write(in.a, PHAME_LANES(PHAME_WITH(in_b, in_c = all.row(in.c)), in_b[i].number, in_c[i].number, result)); break; \
  case Op::name##_k: all.write(in.a, PHAME_LANES(PHAME_WITH(in_b, k = constant()), in_b[i].number, k, result)); break; \
  case Op::k_##name: all.write(in.a, PHAME_LANES(PHAME_WITH(in_b, k = constant()), k, in_b[i].number, result)); break;
#define PHAME_UNARY(name, result) \
  case Op::name: all.write(in.a, PHAME_LANES(in_b, in_b[i].number, 0, result)); break;
#define PHAME_COMPARISON(name, test) \
  case Op::if_##name: \
  case Op::unless_##name: all.jump(target, in.op == Op::if_##name, PHAME_LANES(PHAME_WITH(in_a, in_b), in_a[i].number, in_b[i].number, test)); break; \
  case Op::if_##name##_k: \
  case Op::unless_##name##_k: all.jump(target, in.op == Op::if_##name##_k, PHAME_LANES(PHAME_WITH(in_a, k = constant()), in_a[i].number, k, test)); break;
      PHAME_BINARY_OPERATIONS(PHAME_BINARY)
      PHAME_UNARY_OPERATIONS(PHAME_UNARY)
      PHAME_COMPARISONS(PHAME_COMPARISON)
      // clang-format on
      case Op::move:
      case Op::move_many:
        for (int part = 0; part < (in.op == Op::move ? 1 : in.c); ++part) {
          all.write(in.a + part, [source = all.row(in.b + part)](std::size_t i) { return source[i].number; });
        }
        break;
      case Op::load:
      case Op::get_global:
        all.write(in.a, [k = in.op == Op::load ? constant() : world.globals[in.x].number](std::size_t) { return k; });
        break;
      case Op::jump:
      case Op::answer:
        all.jump(in.op == Op::jump ? target : in.x != 0 ? held : failed, true, [](std::size_t) { return true; });
        break;
      case Op::if_true:
      case Op::unless_true:
        all.jump(target, in.op == Op::if_true, [in_a](std::size_t i) { return in_a[i].flag(); });
        break;
      case Op::if_same:
      case Op::unless_same:
        all.jump(target, in.op == Op::if_same,
                 [in_a, in_b](std::size_t i) { return in_a[i].bits() == in_b[i].bits(); });
        break;
      case Op::if_on_stage:
      case Op::unless_on_stage: {
        const NodeId* tested = all.nodes_in(in.a);
        alignas(64) std::array<std::uint8_t, lanes> present;
        for (std::size_t i = 0; i < lanes; ++i) present[i] = nodes.presence()[tested[i]];
        all.jump(target, in.op == Op::if_on_stage,
                 [&present](std::size_t i) { return present[i] != NodeStore::absent; });
        break;
      }
      case Op::get_column:
        if (all.has_self && in.b == self_register) {
          all.write(in.a, [own = all.own_column(in.x)](std::size_t i) { return own[i].number; });
          break;
        }
        all.write(in.a, [owners = all.owners_in(in.b), column = nodes.column(static_cast<Column>(in.x))](
                            std::size_t i) { return column[owners[i]].number; });
        break;
      case Op::get_look:
        all.write(in.a, [&nodes, owners = all.owners_in(in.b), field = memory + in.x](std::size_t i) {
          return field[nodes.look_id(owners[i])].number;
        });
        break;
      case Op::get_var:
      case Op::get_id:
        all.write(in.a, [&nodes, owners = all.owners_in(in.b), field = memory + in.x](std::size_t i) {
          return field[nodes.vars(owners[i])].number;
        });
        break;
      case Op::get_derived: all.read_derived(in); break;
      default:
        if (builtin_of(in) != Builtin::first_overlap || !all.overlap_all(in)) all.call_each(in);
    }
  }
}

PHAME_VECTORISED void begin(Lanes& all, const BatchPlan& plan, const ConditionBatch::Waiters& waiters) {
  const std::size_t count = waiters.count;
  std::copy_n(waiters.selves, count, all.selves.begin());
  for (std::size_t i = 0; i < count; ++i) all.next[i] = waiters.coroutines[i] != 0 ? 0 : failed;
  std::fill(all.next.begin() + static_cast<std::ptrdiff_t>(count), all.next.end(), failed);
  for (const Reg reg : plan.inputs) {
    Slot* row = all.row(reg);
    if (all.has_self && reg == self_register) {
      for (std::size_t i = 0; i < lanes; ++i) row[i].number = Slot::marker(Tag::node, all.selves[i]).number;
    } else {
      for (std::size_t i = 0; i < count; ++i) row[i] = *all.world.arena.at(waiters.frames[i] + reg);
    }
  }
}

}  // namespace

BatchPlan plan_batch(const UntilSite& site, const Program& program) {
  BatchPlan plan{true, {}, static_cast<Reg>(program.function_at(site.begin).frame_size)};
  plan.possible = plan.registers <= most_registers;
  const auto reads = [&](Reg first, Reg count) {
    for (Reg reg = first; reg < first + count && reg < site.first_temporary; ++reg) {
      if (std::ranges::find(plan.inputs, reg) == plan.inputs.end()) plan.inputs.push_back(reg);
    }
  };
  for (std::uint32_t pc = site.begin; pc < site.end; ++pc) {
    const Instruction& in = program.code[pc];
    const std::string_view operands = operand_pattern(in.op);
    const auto uses = [operands](char letter) { return operands.find(letter) != std::string_view::npos; };
    plan.possible = plan.possible && can_batch(in.op);
    if (uses('A')) reads(in.a, 1);
    if (uses('B') && !(site.has_self && in.b == self_register && reads_member(in.op)))
      reads(in.b, uses('c') ? in.c : 1);
    if (uses('C')) reads(in.c, 1);
  }
  return plan;
}

std::span<const ConditionBatch::Outcome> ConditionBatch::test(const UntilSite& site, const BatchPlan& plan,
                                                              const Waiters& waiters) {
  rows_.resize(std::max<std::size_t>(rows_.size(), column_count + plan.registers + 1));
  Lanes all{world_, &rows_[column_count], rows_.data(), site.has_self};
  begin(all, plan, waiters);
  run(all, site);
  std::size_t count = 0;
  constexpr std::size_t group = 8;
  for (std::size_t first = 0; first < lanes; first += group) {
    std::int64_t any = 0;
    for (std::size_t i = first; i < first + group; ++i) any |= all.next[i];
    if (any == failed) continue;
    for (std::size_t i = first; i < first + group; ++i) {
      outcomes_[count] = {static_cast<std::uint16_t>(i), all.next[i] == held};
      count += all.next[i] != failed ? 1 : 0;
    }
  }
  return {outcomes_.data(), count};
}

}  // namespace phame

#include "world/interpreter/batch.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/vectorise.hpp"
#include "world/builtins/builtins.hpp"
#include "world/nodes/properties.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr std::size_t lanes = ConditionBatch::lanes;
/// Loops take whole groups of lanes, which is what lets them vectorise.
constexpr std::size_t group = 32;
constexpr Reg most_registers = BatchPlan::most_registers;

// Where a lane goes next is an instruction, or one of these, which lie beyond all instructions.
constexpr std::int64_t failed = std::int64_t{1} << 40U;
constexpr std::int64_t held = failed + 1;
constexpr std::int64_t troubled = failed + 2;

/// One at a time, which is quicker than what the vectoriser makes of it.
[[gnu::noinline]] void gather(const Slot* __restrict column, const NodeId* __restrict nodes, std::size_t count,
                              Slot* __restrict out) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < count; ++i) out[i] = column[nodes[i]];
}

/// The lanes of one batch, as it goes through a condition.
struct Lanes {
  Lanes(World& all, ConditionBatch::Row* memory, bool site_has_self, std::size_t waiters)
      : world(all),
        rows(memory + column_count),
        own_columns(memory),
        has_self(site_has_self),
        used((waiters + group - 1) / group * group) {}

  World& world;
  ConditionBatch::Row* rows;
  ConditionBatch::Row* own_columns;
  bool has_self;
  std::size_t used;
  std::int64_t pc = 0;
  alignas(64) std::array<std::int64_t, lanes> next;
  alignas(64) std::array<NodeId, lanes> selves;
  alignas(64) std::array<NodeId, lanes> others;
  /// A bit for each of `own_columns` that has been fetched.
  std::uint32_t fetched = 0;

  template <typename Visit>
  [[gnu::always_inline]] void each(Visit visit) const {
    const std::size_t end = used;
    for (std::size_t first = 0; first < end; first += group) {
#pragma GCC ivdep
#pragma GCC unroll 4
      for (std::size_t i = 0; i < group; ++i) visit(first + i);
    }
  }

  [[nodiscard]] bool active(std::size_t i) const { return next[i] <= pc; }
  [[nodiscard]] Slot* row(std::uint32_t reg) const { return rows[reg].lane.data(); }

  /// `value(i)` must be safe in every lane.
  template <typename Value>
  [[gnu::always_inline]] void write(Reg reg, Value value) {
    Slot* target = row(reg);
    const std::int64_t now = pc;
    each([&](std::size_t i) {
      // Given a choice, g++ would read only the one that it needs, and so not vectorise.
      const std::uint64_t takes = next[i] <= now ? ~std::uint64_t{0} : 0;
      const auto result = std::bit_cast<std::uint64_t>(static_cast<double>(value(i)));
      target[i].number =
          std::bit_cast<double>((result & takes) | (std::bit_cast<std::uint64_t>(target[i].number) & ~takes));
    });
  }

  template <typename Test>
  [[gnu::always_inline]] void jump(std::int64_t target, bool when, Test test) {
    const std::int64_t now = pc;
    const std::int64_t if_so = when ? target : now;
    const std::int64_t if_not = when ? now : target;
    each([&](std::size_t i) {
      const std::int64_t chosen = test(i) ? if_so : if_not;
      const std::int64_t old = next[i];
      next[i] = old <= now ? chosen : old;
    });
  }

  /// The node in a register, or 0 in the lanes that sit out.
  [[gnu::always_inline]] const NodeId* nodes_in(Reg reg) {
    if (has_self && reg == self_register) return selves.data();
    const Slot* slots = row(reg);
    each([&, now = pc](std::size_t i) { others[i] = slots[i].index() & (next[i] <= now ? ~0U : 0); });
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
      gather(column, selves.data(), used, values);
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
  for (std::size_t i = 0; i < used; ++i) {
    if (!active(i)) continue;
    std::array<Slot, 4> value{};
    read_property(world, nodes[i], property, value.data());
    for (std::uint32_t part = 0; part < property.width; ++part) row(in.a + part)[i] = value[part];
  }
}

void Lanes::call_each(const Instruction& in) {
  std::array<Slot, most_registers> arguments{};
  std::array<Slot, most_registers> result{};
  for (std::size_t i = 0; i < used; ++i) {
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
  while (first < used && !active(first)) ++first;
  if (first == used) return true;

  // Lanes that sit out ask on behalf of one that does not, which keeps the loops free of branches.
  const Slot set = sets[first];
  const NodeId stand_in = askers[first];
  alignas(64) std::array<NodeId, lanes> asking;
  std::uint64_t differences = 0;
  NodeId strangers = 0;
  each([&, now = pc](std::size_t i) {
    const NodeId asker = askers[i];
    const std::uint64_t difference = sets[i].bits() ^ set.bits();
    asking[i] = next[i] <= now ? asker : stand_in;
    strangers |= (asker ^ selves[i]) & (next[i] <= now ? ~0U : 0);
    differences |= next[i] <= now ? difference : 0;
  });
  if (differences != 0 || !set.flag()) return false;
  // A lane that sits out then has the place of its own node, and an answer that nobody reads.
  const auto own = [&](Column which) {
    return strangers == 0 ? own_column(static_cast<std::uint32_t>(which)) : nullptr;
  };
  world.overlaps.first_each({{asking.data(), used}, own(Column::x), own(Column::y)}, node_set(world, set),
                            others.data());
  write(in.a, [this](std::size_t i) { return node_slot(others[i]).number; });
  return true;
}

/// Calls `visit(i)` for each lane of which `test(i)` holds, where that is seldom.
template <typename Test, typename Visit>
[[gnu::always_inline]] inline void for_the_few(const Lanes& all, Test test, Visit visit) {
  for (std::size_t first = 0; first < all.used; first += group) {
    std::uint64_t found = 0;
    for (std::uint64_t i = 0; i < group; ++i) found |= static_cast<std::uint64_t>(test(first + i)) << i;
    for (; found != 0; found &= found - 1) visit(first + std::countr_zero(found));
  }
}

PHAME_VECTORISED void run(Lanes& all, const UntilSite& site, const BatchPlan& plan) {
  World& world = all.world;
  const NodeStore& nodes = world.nodes;
  const Slot* memory = world.arena.at(0);
  const Slot* passed = nullptr;
  for (all.pc = site.begin; all.pc < site.end; ++all.pc) {
    const Instruction& in = world.program.code[all.pc];
    const std::int64_t target = all.pc + in.y;
    const Slot* const in_a = passed != nullptr ? std::exchange(passed, nullptr) : all.row(in.a);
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
        alignas(64) std::array<std::int64_t, lanes> present;
        all.each([&present](std::size_t i) { present[i] = 0; });
        const auto is_asked = [&, now = all.pc](std::size_t i) {
          return (all.next[i] <= now ? ~0ULL : 0) & in_a[i].bits();
        };
        for_the_few(
            all, [&](std::size_t i) { return is_asked(i) != 0; },
            [&](std::size_t i) { present[i] = nodes.presence()[in_a[i].index()]; });
        all.jump(target, in.op == Op::if_on_stage,
                 [&present](std::size_t i) { return present[i] != NodeStore::absent; });
        break;
      }
      case Op::get_column:
        if (all.has_self && in.b == self_register) {
          if (plan.passed_on[all.pc - site.begin]) {
            passed = all.own_column(in.x);
            break;
          }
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
  std::fill(all.selves.begin() + count, all.selves.begin() + all.used, 0);
  std::copy_n(waiters.coroutines, count, all.others.begin());
  std::fill(all.others.begin() + count, all.others.begin() + all.used, 0);
  all.each([&all](std::size_t i) { all.next[i] = all.others[i] != 0 ? 0 : failed; });
  for (const Reg reg : plan.inputs) {
    Slot* row = all.row(reg);
    if (all.has_self && reg == self_register) {
      all.each([&](std::size_t i) { row[i].number = Slot::marker(Tag::node, all.selves[i]).number; });
    } else {
      for (std::size_t i = 0; i < count; ++i) row[i] = *all.world.arena.at(waiters.frames[i] + reg);
    }
  }
}

PHAME_VECTORISED std::size_t list_outcomes(const Lanes& all, ConditionBatch::Outcome* out) {
  std::size_t count = 0;
  for_the_few(
      all, [&all](std::size_t i) { return all.next[i] != failed; },
      [&](std::size_t i) { out[count++] = {static_cast<std::uint16_t>(i), all.next[i] == held}; });
  return count;
}

}  // namespace

std::span<const ConditionBatch::Outcome> ConditionBatch::test(const UntilSite& site, const BatchPlan& plan,
                                                              const Waiters& waiters) {
  rows_.resize(std::max<std::size_t>(rows_.size(), column_count + plan.registers + 1));
  Lanes all(world_, rows_.data(), site.has_self, waiters.count);
  begin(all, plan, waiters);
  run(all, site, plan);
  return {outcomes_.data(), list_outcomes(all, outcomes_.data())};
}

}  // namespace phame

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "world/builtins/builtins.hpp"
#include "world/builtins/slices.hpp"
#include "world/interpreter/failures.hpp"
#include "world/values/equality.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// The list that is a call's first argument.
class Items {
 public:
  explicit Items(const Call& call) : call_(call), width_(std::max(call.world.program.types[call.type].width, 1U)) {}

  [[nodiscard]] std::vector<Slot>& slots() const { return call_.world.heap.list(call_.arguments[0]).items; }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t length() const { return slots().size() / width_; }
  [[nodiscard]] std::vector<Slot>::iterator at(std::size_t index) const {
    return slots().begin() + static_cast<std::ptrdiff_t>(index * width_);
  }
  void check_not_empty(std::string_view what) const {
    if (slots().empty())
      throw RunError(ErrorKind::index_out_of_range, fmt::format("{}() needs an item, but the list is empty", what));
  }
  /// Shifting items is far quicker than reading them.
  void pay_to_shift(std::size_t from) const { call_.world.spent.add_work((slots().size() - from * width_) / 8); }
  /// Of the first item that equals the call's second argument.
  [[nodiscard]] std::optional<std::size_t> position_of_argument() const {
    const std::vector<Slot>& all = slots();
    for (std::size_t i = 0; i < all.size(); i += width_) {
      if (values_equal(call_.world, &all[i], call_.arguments + 1, call_.type)) return i / width_;
    }
    return std::nullopt;
  }
  void erase(std::size_t index) const {
    pay_to_shift(index);
    slots().erase(at(index), at(index + 1));
  }
  /// Moves an item to the call's result.
  void take(std::size_t index) const {
    std::copy_n(at(index), width_, call_.result);
    erase(index);
  }

 private:
  const Call& call_;
  std::size_t width_;
};

/// A count as a size, refused before it can overflow one.
std::size_t checked_count(double count, std::size_t width) {
  if (std::isnan(count)) throw RunError(ErrorKind::not_finite, "the length of this list is not a number");
  if (count * static_cast<double>(width) > static_cast<double>(limits::list_length.most))
    fail_limit(limits::list_length);
  return count > 0 ? static_cast<std::size_t>(std::ceil(count)) : 0;
}

double steps_in_range(double low, double high, double step) {
  if (step == 0) throw RunError(ErrorKind::bad_operand, "the step of a range cannot be 0");
  const double count = std::ceil((high - low) / step);
  // The division may round up past a value that is not short of the end.
  const double last = low + (count - 1) * step;
  return (step > 0 ? last >= high : last <= high) ? count - 1 : count;
}

/// Combines the items from first to last, component by component. It gives zeros for an empty list.
template <typename Combine>
void give_folded(const Call& call, Combine combine) {
  const Items list(call);
  const std::vector<Slot>& slots = list.slots();
  call.world.spent.add_work(slots.size());
  for (std::size_t part = 0; part < list.width(); ++part) {
    double folded = slots.empty() ? 0 : slots[part].number;
    for (std::size_t i = list.width() + part; i < slots.size(); i += list.width())
      folded = combine(folded, slots[i].number);
    call.result[part].number = folded;
  }
}

void give_range(const Call& call, double low, double high, double step) {
  const std::size_t count = checked_count(steps_in_range(low, high, step), 1);
  call.give(call.world.heap.make_list(count));
  std::vector<Slot>& items = call.world.heap.list(*call.result).items;
  for (std::size_t i = 0; i < count; ++i) items.push_back({low + static_cast<double>(i) * step});
}

}  // namespace

void builtin::list_length(const Call& call) { call.give(Slot::whole(Items(call).length())); }
void builtin::range_to(const Call& call) { give_range(call, 0, call.number(0), 1); }
void builtin::range(const Call& call) { give_range(call, call.number(0), call.number(1), call.number(2)); }
void builtin::range_length(const Call& call) {
  call.give(steps_in_range(call.number(0), call.number(1), call.number(2)));
}

void builtin::filled(const Call& call) {
  Heap& heap = call.world.heap;
  const std::uint32_t width = call.world.program.types[call.type].width;
  if (call.number(0) < 0)
    throw RunError(ErrorKind::bad_operand, fmt::format("a list cannot have {} items", number_text(call.number(0))));
  const std::size_t count = checked_count(call.number(0), width);
  heap.share(call.arguments + 1, width);
  call.give(heap.make_list(count * width));
  std::vector<Slot>& items = heap.list(*call.result).items;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::uint32_t part = 0; part < width; ++part) items.push_back(call.arguments[1 + part]);
  }
}

void builtin::pick(const Call& call) {
  const Items list(call);
  list.check_not_empty("pick");
  std::copy_n(list.at(call.world.random.below(list.length())), list.width(), call.result);
  call.world.heap.share(call.result, list.width());
}

void builtin::shuffled(const Call& call) {
  const Slot copy = call.world.heap.copy_list(call.arguments[0]);
  const Call on_copy{call.world, &copy, nullptr, call.type};
  const Items list(on_copy);
  for (std::size_t left = list.length(); left > 1; --left) {
    const std::size_t chosen = call.world.random.below(left);
    if (chosen != left - 1) std::swap_ranges(list.at(left - 1), list.at(left), list.at(chosen));
  }
  call.give(copy);
}

void builtin::push(const Call& call) {
  call.world.heap.append(call.arguments[0], call.arguments + 1, Items(call).width());
}

void builtin::pop(const Call& call) {
  const Items list(call);
  list.check_not_empty("pop");
  list.take(list.length() - 1);
}

void builtin::extend(const Call& call) {
  Heap& heap = call.world.heap;
  // The compiler has shared the argument, so it is never the receiver itself.
  const std::vector<Slot>& more = heap.list(call.arguments[1]).items;
  heap.share(more.data(), more.size());
  heap.append(call.arguments[0], more.data(), more.size());
}

void builtin::insert(const Call& call) {
  const Items list(call);
  const std::size_t length = list.length();
  const std::size_t index =
      call.number(1) == static_cast<double>(length) ? length : checked_index(call.number(1), length);
  call.world.heap.append(call.arguments[0], call.arguments + 2, list.width());
  list.pay_to_shift(index);
  std::rotate(list.at(index), list.at(length), list.at(length + 1));
}

void builtin::remove_at(const Call& call) {
  const Items list(call);
  list.take(checked_index(call.number(1), list.length()));
}

void builtin::sort(const Call& call) {
  const Heap& heap = call.world.heap;
  std::uint64_t size = Items(call).length();
  const std::uint64_t levels = std::bit_width(size);
  if (call.type == Type::text) {
    for (const Slot text : Items(call).slots()) size += heap.text(text).size() / sizeof(Slot);
  }
  call.world.spent.add_work(size * levels);
  if (call.type == Type::text) {
    std::ranges::stable_sort(Items(call).slots(), {}, [&heap](Slot slot) { return heap.text(slot); });
    return;
  }
  std::ranges::stable_sort(Items(call).slots(), [](Slot a, Slot b) {
    return a.number < b.number || (std::isnan(b.number) && !std::isnan(a.number));
  });
}

void builtin::clear_list(const Call& call) { Items(call).slots().clear(); }

void builtin::index_of(const Call& call) {
  const std::optional<std::size_t> position = Items(call).position_of_argument();
  call.give(position ? static_cast<double>(*position) : -1.0);
}

void builtin::remove_item(const Call& call) {
  const Items list(call);
  const std::optional<std::size_t> position = list.position_of_argument();
  if (position) list.erase(*position);
  call.give(position.has_value());
}

void builtin::reverse(const Call& call) {
  const Items list(call);
  call.world.spent.add_work(list.slots().size());
  const std::size_t length = list.length();
  for (std::size_t i = 0; i < length / 2; ++i) std::swap_ranges(list.at(i), list.at(i + 1), list.at(length - 1 - i));
}

void builtin::sum(const Call& call) {
  give_folded(call, [](double a, double b) { return a + b; });
}

void builtin::least_item(const Call& call) {
  Items(call).check_not_empty("min");
  give_folded(call, [](double a, double b) { return std::min(a, b); });
}

void builtin::greatest_item(const Call& call) {
  Items(call).check_not_empty("max");
  give_folded(call, [](double a, double b) { return std::max(a, b); });
}

void builtin::slice(const Call& call) {
  Heap& heap = call.world.heap;
  const Items list(call);
  const auto [from, to] = slice_bounds(call, list.length());
  call.give(heap.make_list((to - from) * list.width()));
  std::vector<Slot>& items = heap.list(*call.result).items;
  items.assign(list.at(from), list.at(to));
  heap.share(items.data(), items.size());
}

void builtin::join(const Call& call) {
  const Items list(call);
  call.world.spent.add_work(list.length());
  std::string text;
  for (std::size_t i = 0; i < list.length(); ++i) {
    if (i > 0) text += call.world.heap.text(call.arguments[1]);
    append_value(text, call.world, &*list.at(i), call.type);
  }
  call.give(call.world.heap.make_text(text));
}

void builtin::equal(const Call& call) {
  const Types& types = call.world.program.types;
  call.give(values_equal(call.world, call.arguments, call.arguments + types[call.type].width, call.type));
}

}  // namespace phame

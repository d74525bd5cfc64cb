#include "world/events/input_events.hpp"

#include "schema/builtin_events.hpp"
#include "schema/buttons.hpp"
#include "world/events/pointing.hpp"
#include "world/ui/widget_input.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Kind = InputNotice::Kind;

static_assert(static_cast<int>(Kind::click) == static_cast<int>(BuiltinEvent::click),
              "notices are in the events' order");

BuiltinEvent event_of_notice(Kind kind) {
  switch (kind) {
    case Kind::wheel: return BuiltinEvent::wheel;
    case Kind::change: return BuiltinEvent::change;
    case Kind::submit: return BuiltinEvent::submit;
    case Kind::captured: return BuiltinEvent::captured;
    default: return static_cast<BuiltinEvent>(kind);
  }
}

void deliver(World& world, const InputNotice& notice) {
  std::array<Slot, event_header_width + 2> record{node_slot(world.stage)};
  std::size_t width = event_header_width;
  auto event = static_cast<EventId>(event_of_notice(notice.kind));
  if (notice.kind == Kind::action) {
    const auto action = world.scene->actions.find(notice.input - button_count);
    if (action == world.scene->actions.end()) return;
    event = action->second.event;
  } else if (notice.kind <= Kind::text_input) {
    record[width++] = world.heap.make_text(notice.kind == Kind::text_input ? notice.text : button_name(notice.input));
  } else if (notice.kind >= Kind::change) {
    record[0] = node_slot(notice.target);
    if (notice.kind == Kind::captured) record[width++] = Slot::whole(notice.input);
  } else {
    record[0] = node_slot(notice.target);
    record[width++].number = notice.pointer.x;
    record[width++].number = notice.pointer.y;
  }
  world.events.deliver_input(event, {record.data(), width}, notice.taken);
  world.scheduler.run_queue();
}

}  // namespace

void deliver_input(World& world) {
  check_aimed_clicks(world);
  WidgetInput widgets(world);
  const PointerPicker picker{[&world](Vec2 point) { return pointer_target(world, point); }, world.program.hears_hover,
                             world.ui.is_shown() ? &widgets : nullptr};
  world.input.begin_tick(picker, world.input_notices);
  if (world.ui.is_shown()) widgets.repeat_key();
  world.publish();
  for (const InputNotice& notice : world.input_notices) deliver(world, notice);
}

}  // namespace phame

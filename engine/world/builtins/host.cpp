#include <fmt/core.h>

#include <cmath>

#include "text/line_editor.hpp"
#include "world/builtins/builtins.hpp"
#include "world/host_link.hpp"
#include "world/interpreter/failures.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

// The built-ins that deal with the run itself, with tasks and events, and with input.

namespace phame {
namespace {

std::string text_of(const Call& call) { return std::string(call.world.heap.text(call.arguments[0])); }

InputId input_of(const Call& call, std::size_t slot = 0) { return call.arguments[slot].integer(); }

Vec2 point_of(const Call& call) {
  const Vec2 point = read_vec2(call.arguments);
  if (!std::isfinite(point.x) || !std::isfinite(point.y))
    throw RunError(ErrorKind::not_finite, "this point is not finite");
  return point;
}

/// Simulated input is queued, so it counts against the tick's events.
template <typename Operand>
void simulate(const Call& call, void (InputState::*action)(Operand), Operand operand) {
  World& world = call.world;
  check_limit(++world.spent.events, limits::events);
  const std::size_t before = world.input.queued().size();
  (world.input.*action)(operand);
  if (world.coroutines.running_owner() != world.outsider) return world.input.claim_queued(before);
  const auto added = std::span(world.input.queued()).subspan(before);
  world.replay_input.insert(world.replay_input.end(), added.begin(), added.end());
}

void ask_for_slot(const Call& call, bool loads) {
  World::Requests& requests = call.world.requests;
  check_limit(requests.slots.size() + 1, limits::slot_requests);
  requests.slots.push_back({text_of(call), loads, requests.scene.has_value()});
}

}  // namespace

void builtin::restart(const Call& call) { call.world.requests.scene = {std::nullopt, {}}; }

void builtin::go_to(const Call& call) {
  call.world.requests.scene = {text_of(call), {call.arguments[1].integer(), call.arguments[2].integer()}};
}

void builtin::save_state(const Call& call) { ask_for_slot(call, false); }
void builtin::load_state(const Call& call) { ask_for_slot(call, true); }

void builtin::screenshot(const Call& call) {
  const std::string name = text_of(call);
  const double tolerance = call.number(1);
  if (name.empty() || name.find_first_of(std::string_view("/\\:\0", 4)) != std::string::npos) {
    throw RunError(ErrorKind::bad_operand, fmt::format("'{}' is not a name for a picture beside the replay", name));
  }
  if (!(tolerance >= 0 && tolerance <= 1)) {
    throw RunError(ErrorKind::bad_operand, fmt::format("a tolerance is from 0 to 1, not {}", number_text(tolerance)),
                   "it is a share of a channel's range, so 3 steps are 3 / 255");
  }
  check_limit(++call.world.spent.events, limits::events);
  call.world.requests.screenshots.push_back(
      {name, tolerance, {call.arguments[2].integer(), call.arguments[3].integer()}});
}

void builtin::quit(const Call& call) {
  const double status = call.number(0);
  if (!(status >= 0 && status <= 255) || status != std::floor(status)) {
    throw RunError(ErrorKind::bad_operand,
                   fmt::format("a status is a whole number from 0 to 255, not {}", number_text(status)));
  }
  if (!call.world.requests.quit) call.world.requests.quit = static_cast<int>(status);
}

void builtin::print(const Call& call) {
  constexpr std::uint64_t work_of_a_line = 100;
  call.world.spent.add_work(work_of_a_line + call.world.heap.text(call.arguments[0]).size());
  if (call.world.print) call.world.print(call.world.heap.text(call.arguments[0]));
}

void builtin::call_native(const Call& call) { call.world.program.host->call_native(call); }
void builtin::call_pure_native(const Call& call) { call_native(call); }

void builtin::count_step(const Call& call) { call.world.program.steps_run->insert(call.arguments[0].integer()); }

void builtin::fail_expect(const Call& call) { throw RunError(ErrorKind::expect_failed, text_of(call)); }

void builtin::fail_operand(const Call& call) { throw RunError(ErrorKind::bad_operand, text_of(call)); }

void builtin::cancel(const Call& call) { call.world.coroutines.cancel_task(existing_node(call.arguments[0])); }

void builtin::task_done(const Call& call) {
  const Coroutine& task = call.world.coroutines[existing_node(call.arguments[0])];
  call.give(task.cancelled || task.state == Coroutine::State::done);
}

void builtin::stop(const Call& call) { call.world.events.stop(call.arguments[1]); }

void builtin::held(const Call& call) { call.give(call.world.input.held(input_of(call))); }
void builtin::pressed(const Call& call) { call.give(call.world.input.pressed(input_of(call))); }
void builtin::released(const Call& call) { call.give(call.world.input.released(input_of(call))); }
void builtin::axis(const Call& call) { call.give(call.world.input.axis(input_of(call), input_of(call, 1))); }

void builtin::press(const Call& call) { simulate(call, &InputState::simulate_press, input_of(call)); }
void builtin::hold(const Call& call) { simulate(call, &InputState::simulate_hold, input_of(call)); }
void builtin::release(const Call& call) { simulate(call, &InputState::simulate_release, input_of(call)); }
void builtin::point(const Call& call) { simulate(call, &InputState::simulate_point, point_of(call)); }
void builtin::turn_wheel(const Call& call) { simulate(call, &InputState::simulate_wheel, point_of(call)); }

void builtin::type_text(const Call& call) {
  // Each byte waits in the queue, and may be laid out in a field.
  constexpr std::uint64_t work_of_a_byte = 100;
  call.world.spent.add_work(call.world.heap.text(call.arguments[0]).size() * work_of_a_byte);
  const std::string line = as_one_line(text_of(call), limits::field_characters.most);
  if (!line.empty()) simulate(call, &InputState::simulate_text, std::string_view(line));
}

void builtin::click_point(const Call& call) { simulate(call, &InputState::simulate_click, point_of(call)); }

void builtin::click_node(const Call& call) {
  World& world = call.world;
  const NodeId node = existing_node(call.arguments[0]);
  const Vec2 centre = centre_on_screen(world, node);
  simulate(call, &InputState::simulate_click, centre);
  world.aimed_clicks.push_back(
      {node, world.nodes.record(node).serial, centre, {call.arguments[1].integer(), call.arguments[2].integer()}});
}

}  // namespace phame

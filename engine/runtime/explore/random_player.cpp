#include "runtime/explore/random_player.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <set>

#include "runtime/explore/coverage.hpp"
#include "runtime/replays/device_state.hpp"
#include "runtime/session.hpp"
#include "world/events/pointing.hpp"

namespace phame {
namespace {

constexpr InputId left_button = *find_button("mouse_left");

}  // namespace

Controls grouped_controls(const Game& game) {
  std::set<std::vector<InputId>> all;
  std::set<InputId> bound;
  for (const Scene& scene : game.session().program.scenes) {
    for (const auto& action : scene.actions) {
      if (!action.second.buttons.empty()) all.insert(action.second.buttons);
      bound.insert(action.second.buttons.begin(), action.second.buttons.end());
    }
  }
  std::set<InputId> named = controls_of(game);
  named.insert(left_button);
  for (const InputId button : named) {
    if (!bound.contains(button)) all.insert({button});
  }
  return {all.begin(), all.end()};
}

RandomPlayer::RandomPlayer(Game& game, Random& random, const Controls& controls, const Habits& earlier)
    : game_(game), random_(random) {
  invent_habits(controls);
  if (earlier.buttons.size() == habits_.buttons.size() && random.unit() < 0.6) {
    const auto inherit = [&random](auto& habit, const auto& old) {
      if (random.unit() < 0.85) habit = old;
    };
    for (std::size_t i = 0; i < earlier.buttons.size(); ++i) inherit(habits_.buttons[i], earlier.buttons[i]);
    inherit(habits_.move_chance, earlier.move_chance);
    inherit(habits_.click_chance, earlier.click_chance);
  }
  DeviceState wanted;
  for (const Habits::OfButton& habit : habits_.buttons) {
    if (habit.is_down) wanted.take({InputEvent::Kind::down, habit.button});
  }
  for (const InputEvent& event : DeviceState(game.session().cues).events_to(wanted)) game.feed(event);
}

void RandomPlayer::invent_habits(const Controls& controls) {
  const double share = 0.3 + 0.7 * random_.unit();
  // One that aims its clicks does not spoil them with stray ones.
  const bool aims = random_.unit() < 0.6;
  const auto add = [&](InputId button, bool may_use) {
    const bool uses = may_use && random_.unit() < share && !(aims && button == left_button);
    const double press = uses ? pick_chance(600) : 0;
    const double release = pick_chance(600);
    habits_.buttons.push_back({button, press, release, random_.unit() * (press + release) < press});
  };
  for (const std::vector<InputId>& control : controls) add(control[random_.below(control.size())], true);
  // For "press any key", and for typing.
  const auto any = static_cast<InputId>(random_.below(button_count));
  add(any, is_key(any));
  if (aims) habits_.click_chance = pick_chance(50) / 4;
  if (!aims && random_.unit() < 0.8) habits_.move_chance = pick_chance(120);
}

double RandomPlayer::pick_chance(double most_ticks) { return std::pow(most_ticks, -random_.unit()); }

bool RandomPlayer::is_seen(Vec2 point) const { return Box{{0, 0}, game_.session().window().size}.contains(point); }

Vec2 RandomPlayer::any_point() {
  World& world = *game_.session().world;
  // Mostly on a node, since what matters may be small.
  NodeId node = world.stage;
  while (random_.below(8) != 0 && world.nodes.child_count(node) > 0) {
    const std::span<const NodeId> children = world.nodes.children(node);
    if (const NodeId child = children[random_.below(children.size())]; child != 0) node = child;
  }
  const Vec2 centre = node != world.stage ? centre_on_screen(world, node) : Vec2(-1);
  const Vec2 anywhere = game_.session().window().size * Vec2{random_.unit(), random_.unit()};
  return glm::floor(is_seen(centre) && random_.below(4) != 0 ? centre : anywhere);
}

std::optional<Vec2> RandomPlayer::point_that_hears() {
  World& world = *game_.session().world;
  std::vector<NodeId> hearers;
  for (NodeId node = 1; node < world.nodes.end(); ++node) {
    if (!world.nodes.on_stage(node) || node == world.outsider) continue;
    if (is_widget(world.nodes.kind(node)) || world.events.hears_pointer(node)) hearers.push_back(node);
  }
  // Many may be hidden or covered.
  for (int tries = 0; tries < 32 && !hearers.empty(); ++tries) {
    std::swap(hearers[random_.below(hearers.size())], hearers.back());
    const NodeId node = hearers.back();
    hearers.pop_back();
    std::vector<Vec2> points{any_point()};
    if (node == world.stage) return points[0];
    points.push_back(glm::floor(centre_on_screen(world, node)));
    if (const std::vector<Vec2> corners = game_.session().inspector().hitbox(node); !corners.empty()) {
      const Vec2 within = glm::floor(glm::mix(corners[0], corners[2], Vec2{random_.unit(), random_.unit()}));
      points.insert(random_.below(2) == 0 ? points.begin() : points.end(), within);
    }
    for (const Vec2 point : points) {
      if (is_seen(point) && world.nodes.is_within(pointer_target(world, point), node)) return point;
    }
  }
  return std::nullopt;
}

void RandomPlayer::play() {
  if (random_.unit() < habits_.move_chance)
    game_.feed({.kind = InputEvent::Kind::pointer_move, .pointer = any_point()});
  if (const std::optional<Vec2> point = random_.unit() < habits_.click_chance ? point_that_hears() : std::nullopt) {
    game_.feed({.kind = InputEvent::Kind::pointer_move, .pointer = *point});
    game_.feed({InputEvent::Kind::down, left_button});
    game_.feed({InputEvent::Kind::up, left_button});
  }
  for (Habits::OfButton& habit : habits_.buttons) {
    if (random_.unit() >= (habit.is_down ? habit.release_chance : habit.press_chance)) continue;
    habit.is_down = !habit.is_down;
    game_.feed({habit.is_down ? InputEvent::Kind::down : InputEvent::Kind::up, habit.button});
    if (const std::string_view typed = typed_by(habit.button); habit.is_down && !typed.empty())
      game_.feed({.kind = InputEvent::Kind::text, .text = std::string(typed)});
  }
}

}  // namespace phame

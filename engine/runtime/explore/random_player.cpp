#include "runtime/explore/random_player.hpp"

#include <cmath>

#include "runtime/explore/coverage.hpp"
#include "runtime/replays/device_state.hpp"
#include "runtime/session.hpp"

namespace phame {

RandomPlayer::RandomPlayer(Game& game, Random& random) : game_(game), random_(random) {
  for (const InputEvent& event : DeviceState(game.session().cues).events_to({})) game.feed(event);

  std::set<InputId> controls = controls_of(game);
  controls.insert(*find_button("mouse_left"));
  // For "press any key", and for typing.
  if (const auto any = static_cast<InputId>(random.below(button_count)); is_key(any)) controls.insert(any);
  const double share = 0.3 + 0.7 * random.unit();
  for (const InputId button : controls) {
    if (random.unit() < share) habits_.push_back({button, pick_chance(600), pick_chance(240)});
  }
  if (random.unit() < 0.7) move_chance_ = pick_chance(120);
}

double RandomPlayer::pick_chance(double most_ticks) { return std::pow(most_ticks, -random_.unit()); }

Vec2 RandomPlayer::pick_point() {
  const Inspector inspector = game_.session().inspector();
  // Mostly on a node, since what can be clicked may be small.
  Inspector::Node node = inspector.stage();
  while (random_.below(8) != 0) {
    const std::vector<Inspector::Node> children = inspector.children(node);
    if (children.empty()) break;
    node = children[random_.below(children.size())];
  }
  const std::vector<Vec2> corners = inspector.hitbox(node);
  const Vec2 size = game_.window().size;
  const Vec2 centre = corners.empty() ? Vec2(-1) : (corners[0] + corners[2]) * 0.5;
  const bool is_seen = centre.x >= 0 && centre.y >= 0 && centre.x < size.x && centre.y < size.y;
  const Vec2 point = is_seen && random_.below(4) != 0 ? centre : size * Vec2{random_.unit(), random_.unit()};
  return {std::floor(point.x), std::floor(point.y)};
}

void RandomPlayer::play() {
  if (random_.unit() < move_chance_) game_.feed({.kind = InputEvent::Kind::pointer_move, .pointer = pick_point()});
  for (Habit& habit : habits_) {
    if (random_.unit() >= (habit.is_down ? habit.release_chance : habit.press_chance)) continue;
    habit.is_down = !habit.is_down;
    game_.feed({habit.is_down ? InputEvent::Kind::down : InputEvent::Kind::up, habit.button});
    if (const std::string_view typed = typed_by(habit.button); habit.is_down && !typed.empty())
      game_.feed({.kind = InputEvent::Kind::text, .text = std::string(typed)});
  }
}

}  // namespace phame

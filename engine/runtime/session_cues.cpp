#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runtime/host/host_orders.hpp"
#include "runtime/replays/unreached_expect.hpp"
#include "runtime/session.hpp"
#include "world/saving/stored.hpp"

namespace phame {

void Session::note(Cue cue) {
  cue.tick = next_tick();
  const auto is_input_now = [&cue](const Cue& one) { return one.kind == Cue::Kind::input && one.tick == cue.tick; };
  if (!cues.empty() && is_input_now(cue) && is_input_now(cues.back()) &&
      InputState::replaces(cue.input, cues.back().input)) {
    cues.pop_back();
  }
  cues.push_back(std::move(cue));
}

void Session::take(const Cue& cue) {
  if (!running || (cue.kind == Cue::Kind::resize && cue.stage_size == host_stage_size)) return;
  note(cue);
  switch (cue.kind) {
    case Cue::Kind::input: world->input.feed(cue.input.event, cue.input.holder); break;
    case Cue::Kind::resize:
      host_stage_size = cue.stage_size;
      world->space.set_stage(world->stage, cue.stage_size);
      world->overlaps.invalidate();
      break;
    case Cue::Kind::fullscreen:
    case Cue::Kind::windowed:
      world->globals[engine_global::fullscreen] = Slot::of(cue.kind == Cue::Kind::fullscreen);
      break;
    case Cue::Kind::quit: quit(0); break;
    default: break;
  }
}

void Session::take_all(std::span<const Cue> due) {
  // Results first, since the defers of a `quit` may ask for them. They are noted when they are asked for.
  for (const Cue& cue : due) {
    if (cue.kind == Cue::Kind::result) answers.push_back(cue);
  }
  for (const Cue& cue : due) {
    if (cue.kind != Cue::Kind::result) take(cue);
  }
}

void Session::apply(const Cue& cue) {
  play([&] { take(cue); });
}

std::span<const Cue> Session::apply_due(std::span<const Cue> list) {
  const std::size_t due = std::ranges::upper_bound(list, next_tick(), {}, &Cue::tick) - list.begin();
  play([&] { take_all(list.first(due)); });
  return list.subspan(due);
}

void Session::obey_host(Cue::Kind kind) {
  std::size_t first = cues.size();
  while (first > 0 && cues[first - 1].tick == tick) --first;
  // Native functions add to the cues meanwhile.
  for (const std::size_t end = cues.size(); first < end; ++first) {
    if (cues[first].kind != kind) continue;
    const std::shared_ptr<const JsonValue> order = cues[first].value;
    try {
      kind == Cue::Kind::set ? set_global(*world, *order) : send_event(*world, *order);
    } catch (const Unfit& unfit) {
      // What a host gives is checked as it does so; a recording may be of an older game.
      fail_replay(playable.replay_file, fmt::format("the game cannot take '{}' on tick {}: {}",
                                                    cue_text(cues[first], program), tick, unfit.what()));
    }
  }
}

void Session::follow_replay() {
  for (InputState::Queued& input : std::exchange(world->replay_input, {})) note({Cue::Kind::input, std::move(input)});
  playback->check(tick, *world, !running);
  if (running) {
    take_all(playback->take_cues(next_tick()));
    if (!running) playback->check(tick + 1, *world, true);
  }
  const bool script_over = replay == 0 || world->coroutines[replay].state == Coroutine::State::done;
  if (script_over && playback->is_over(tick)) running = false;
  if (!running && tool_options.update && playback->update_file(sources))
    tool_options.update(sources.path(playable.replay_file->at.file));
}

void Session::judge_replay() {
  if (replay == 0 || running || status != 0 || world->coroutines[replay].state == Coroutine::State::done) return;
  if (const auto at = unreached_expect(*world, replay)) {
    fail({ErrorKind::expect_failed, *at,
          fmt::format("the game quit on tick {}, before the replay had passed this expect", tick)});
  }
}

}  // namespace phame

#include "runtime/explore/shrinking.hpp"

#include <algorithm>

#include "runtime/session.hpp"

namespace phame {
namespace {

/// Its place and name, without the message, whose values may differ.
std::string error_identity(const std::string& errors) {
  const std::string line = errors.substr(0, errors.find('\n'));
  return line.substr(0, line.find("error: ")) + line.substr(std::min(line.rfind('['), line.size()));
}

class Shrinker {
 public:
  Shrinker(Game& game, const Game::Snapshot& beginning, const std::function<bool()>& goes_on)
      : game_(game), beginning_(beginning), goes_on_(goes_on), identity_(error_identity(game.errors())) {
    take_failure();
  }

  FailingPlay shrink() {
    for (bool gained = true; gained && goes_on_();) {
      const std::pair before{best_.cues.size(), best_.tick};
      drop_whole_inputs();
      close_gaps();
      drop_runs();
      gained = std::pair{best_.cues.size(), best_.tick} < before;
    }
    return best_;
  }

 private:
  void take_failure() {
    const std::span<const Cue> cues = game_.session().cues;
    best_ = {{cues.begin(), cues.end()}, std::max(game_.tick(), cues.empty() ? 0 : cues.back().tick)};
  }

  bool try_cues(const std::vector<Cue>& cues) {
    if (!goes_on_()) return false;
    game_.restore(beginning_);
    std::span<const Cue> left = cues;
    while (game_.running() && game_.next_tick() <= best_.tick && goes_on_()) {
      left = game_.session().apply_due(left);
      if (game_.running()) game_.step();
    }
    if (game_.errors().empty() || error_identity(game_.errors()) != identity_) return false;
    take_failure();
    return true;
  }

  /// All that one key did, or the pointer.
  void drop_whole_inputs() {
    const auto source = [](const Cue& cue) {
      const InputEvent& event = cue.input.event;
      const bool is_button = event.kind == InputEvent::Kind::down || event.kind == InputEvent::Kind::up;
      return std::tuple(cue.kind, is_button ? InputEvent::Kind::down : event.kind, event.input);
    };
    std::set<decltype(source(Cue{}))> sources;
    for (const Cue& cue : best_.cues) sources.insert(source(cue));
    for (const auto& one : sources) {
      std::vector<Cue> cues = best_.cues;
      if (std::erase_if(cues, [&](const Cue& cue) { return source(cue) == one; }) > 0) try_cues(cues);
    }
  }

  /// Of ever fewer cues, with and without the time that they took.
  void drop_runs() {
    for (std::size_t length = best_.cues.size(); length > 0 && goes_on_(); length /= 2) {
      for (std::size_t first = 0; first < best_.cues.size() && goes_on_();) {
        std::vector<Cue> cues = best_.cues;
        const std::size_t end = std::min(first + length, cues.size());
        const std::uint64_t ticks = end < cues.size() ? cues[end].tick - cues[first].tick : 0;
        cues.erase(cues.begin() + first, cues.begin() + end);
        if (!(ticks > 0 && try_cues(brought_forward(cues, first, ticks))) && !try_cues(cues)) first = end;
      }
    }
  }

  void close_gaps() {
    // With many cues, dropping some gains more for each try.
    constexpr std::size_t few = 64;
    for (std::size_t i = 0; i < best_.cues.size() && best_.cues.size() <= few; ++i) {
      const auto gap = [&] {
        return i < best_.cues.size() ? best_.cues[i].tick - (i > 0 ? best_.cues[i - 1].tick : 1) : 0;
      };
      for (std::uint64_t ticks = gap(); ticks > 0; ticks = std::min(ticks / 2, gap()))
        try_cues(brought_forward(best_.cues, i, ticks));
    }
  }

  static std::vector<Cue> brought_forward(std::vector<Cue> cues, std::size_t first, std::uint64_t ticks) {
    for (Cue& cue : std::span(cues).subspan(first)) cue.tick -= ticks;
    return cues;
  }

  Game& game_;
  const Game::Snapshot& beginning_;
  const std::function<bool()>& goes_on_;
  std::string identity_;
  FailingPlay best_;
};

}  // namespace

FailingPlay shrink_failure(Game& game, const Game::Snapshot& beginning, const std::function<bool()>& goes_on) {
  return Shrinker(game, beginning, goes_on).shrink();
}

}  // namespace phame

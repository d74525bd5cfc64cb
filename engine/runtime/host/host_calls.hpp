#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/json.hpp"
#include "phame/game.hpp"
#include "world/host_link.hpp"

namespace phame {

struct NativeFunction;

/// Where a game calls its host: native functions, and those who listen for its events.
class HostCalls final : public HostLink {
 public:
  explicit HostCalls(Session& session) : session_(session) {}

  /// Throws `Unfit` if no scene has such an event.
  void listen(std::string_view event, Game::Listener listener);
  /// Between ticks, when they may do anything to the game.
  void tell_listeners();

  void call_native(const Call& call) override;
  void hear(std::uint32_t event, std::span<const Slot> record) override;

 private:
  struct Heard {
    const Game::Listener* listener;
    Variant event;
  };

  Variant ask_host(const Call& call, const NativeFunction& function);
  /// The recorded one if there is one, else the host's. Either way it becomes a cue.
  std::shared_ptr<const JsonValue> impure_result(const Call& call, const NativeFunction& function);

  Session& session_;
  std::multimap<std::string, Game::Listener, std::less<>> listeners_;
  std::deque<Heard> heard_;
  /// Kept for its storage.
  std::vector<Variant> arguments_;
};

}  // namespace phame

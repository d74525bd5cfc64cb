#include "runtime/host/host_calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/host/host_orders.hpp"
#include "runtime/host/variants.hpp"
#include "runtime/session.hpp"
#include "world/builtins/builtins.hpp"
#include "world/saving/value_reader.hpp"

namespace phame {

void HostCalls::listen(std::string_view event, Game::Listener listener) {
  Program& program = session_.program;
  std::vector<std::string> names(program.events.size());
  std::ranges::transform(program.events, names.begin(), &Event::name);
  if (std::ranges::find(names, event) == names.end())
    throw Unfit(with_fix("the game has no such event", did_you_mean(event, names)));
  listeners_.emplace(event, std::move(listener));
  program.host_listens = true;
}

void HostCalls::hear(std::uint32_t event, std::span<const Slot> record) {
  const Event& heard = session_.program.events[event];
  try {
    for (auto [one, end] = listeners_.equal_range(heard.name); one != end; ++one)
      heard_.push_back({&one->second, to_variant(*session_.world, record.data(), heard.type)});
  } catch (const Unfit& unfit) {
    throw RunError(ErrorKind::host_failed, fmt::format("the host cannot hear '{}': {}", heard.name, unfit.what()));
  }
}

void HostCalls::tell_listeners() {
  // A listener may play a tick, which comes here again.
  while (!heard_.empty()) {
    const Heard next = std::move(heard_.front());
    heard_.pop_front();
    (*next.listener)(next.event);
  }
}

Variant HostCalls::ask_host(const Call& call, const NativeFunction& function) {
  try {
    arguments_.clear();
    const Slot* argument = call.arguments + 1;
    for (const Type type : function.parameters) {
      arguments_.push_back(to_variant(call.world, argument, type));
      argument += call.world.program.types[type].width;
    }
    return function.native->call(arguments_);
  } catch (const std::exception& error) {
    throw RunError(ErrorKind::host_failed, fmt::format("{}() failed: {}", function.name, error.what()));
  }
}

std::shared_ptr<const JsonValue> HostCalls::impure_result(const Call& call, const NativeFunction& function) {
  Session& session = session_;
  const auto result = session.answers_taken < session.answers.size()
                          ? session.answers[session.answers_taken++].value
                          : std::make_shared<const JsonValue>(named_json(function.name, ask_host(call, function)));
  if (result->key != function.name) {
    fail_replay(nullptr, fmt::format("the game calls {}() on tick {}, where the recording has a result of {}()",
                                     function.name, session.tick, result->key));
  }
  // The defers of a `quit` belong to the tick that would have seen it.
  const std::uint64_t tick = std::max(session.tick, session.cues.empty() ? 0 : session.cues.back().tick);
  session.cues.push_back({.kind = Cue::Kind::result, .value = result, .tick = tick});
  return result;
}

void HostCalls::call_native(const Call& call) {
  const NativeFunction& function = session_.program.natives[call.arguments[0].integer()];
  const auto give = [&](const JsonValue& result) {
    try {
      std::ranges::copy(ValueReader(call.world, *call.world.scene).read(result, function.result), call.result);
    } catch (const Unfit& unfit) {
      throw RunError(ErrorKind::host_failed,
                     fmt::format("the result of {}() does not fit: {}", function.name, unfit.what()));
    }
  };
  if (function.result != Type::nothing && function.native->purity == Native::Purity::impure)
    return give(*impure_result(call, function));
  const Variant result = ask_host(call, function);
  // Any other NaN than the reader's own could pass for a reference.
  if (function.result == Type::number && std::isfinite(result.as<double>())) return call.give(result.as<double>());
  if (function.result != Type::nothing) give(named_json(function.name, result));
}

}  // namespace phame

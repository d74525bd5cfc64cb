#pragma once

#include <cstdint>
#include <span>

#include "base/slot.hpp"

namespace phame {

struct Call;

/// The program that a game is embedded in, as its scripts meet it. It is no part of the state.
class HostLink {
 public:
  HostLink() = default;
  virtual ~HostLink() = default;
  HostLink(const HostLink&) = delete;
  HostLink& operator=(const HostLink&) = delete;

  /// The first argument is the function's index in `Program::natives`.
  virtual void call_native(const Call& call) = 0;
  /// As its delivery begins, if `Program::host_listens`.
  virtual void hear(std::uint32_t event, std::span<const Slot> record) = 0;
};

}  // namespace phame

#pragma once

namespace phame {

struct World;

/// Phase 1: applies the input that has come, and delivers its events.
void deliver_input(World& world);

}  // namespace phame

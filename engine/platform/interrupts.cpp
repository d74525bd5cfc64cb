#include "platform/interrupts.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

#include "platform/clock.hpp"

namespace phame {
namespace {

/// Programs such as `timeout` send one request as two signals.
constexpr double patience_seconds = 1;

std::atomic<double> first_interrupt{0};
static_assert(std::atomic<double>::is_always_lock_free, "a signal handler writes it");

void on_interrupt(int signal) {
  if (!interrupted()) {
    first_interrupt = clock_seconds();
  } else if (clock_seconds() - first_interrupt >= patience_seconds) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool interrupted() { return first_interrupt != 0; }

}  // namespace phame

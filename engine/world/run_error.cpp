#include "world/run_error.hpp"

#include <fmt/core.h>

namespace phame {

void fail_limit(const Limit& limit) {
  const bool endless = &limit == &limits::loop_passes;
  throw RunError(ErrorKind::run_limit, fmt::format("limit passed: more than {} {}", limit.most, limit.what),
                 endless ? "a loop that goes on for ever must wait; each_tick does so after each pass" : "");
}

}  // namespace phame

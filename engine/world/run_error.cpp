#include "world/run_error.hpp"

namespace phame {

void fail_limit(const Limit& limit) {
  const bool endless = &limit == &limits::loop_passes || &limit == &limits::work;
  throw RunError(ErrorKind::run_limit, limit_passed(limit),
                 endless ? "a loop that goes on for ever must wait; each_tick does so after each pass"
                 : &limit == &limits::effort ? "look for a loop that never waits, or a crowd of nodes in one place"
                                             : "");
}

}  // namespace phame

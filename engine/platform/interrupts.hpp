#pragma once

namespace phame {

/// From now on Ctrl-C and SIGTERM only make `interrupted` true. One that comes a second or more after the first ends
/// the process as usual, in case it is stuck.
void catch_interrupts();

[[nodiscard]] bool interrupted();

}  // namespace phame

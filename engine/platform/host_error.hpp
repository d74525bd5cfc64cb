#pragma once

#include <stdexcept>

namespace phame {

/// The machine lacks something that the run needs, such as a display or OpenGL. The message is for the player.
class HostError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace phame

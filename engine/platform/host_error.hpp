#pragma once

#include <stdexcept>

namespace phame {

/// The run cannot go on for a cause outside the game: a bad command line, no display, no OpenGL.
class HostError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace phame

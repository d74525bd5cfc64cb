#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace phame {

/// Ends the loading or making of a texture. The public functions catch it and return its message.
class TextureFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// `line` is 0 where there is none.
  TextureFault(const std::filesystem::path& file, int line, const std::string& cause)
      : std::runtime_error("cannot use '" + file.string() +
                           "': " + (line > 0 ? "line " + std::to_string(line) + ": " : "") + cause) {}
};

}  // namespace phame

#pragma once

#include <array>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace phame {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Another program. Its arguments pass through no shell. If it is still running at the end, it is killed.
class ChildProcess {
 public:
  /// Whether the terminal's Ctrl-C reaches it too.
  enum class Interrupts : bool { heard, shut_out };
  struct Outcome {
    int status = 0;
    /// The signal that ended it, else 0.
    int signal = 0;
    bool timed_out = false;
    /// The last of what it wrote to each stream.
    std::string output;
    std::string errors;
  };

  /// The first word is looked for along `PATH`. Throws `std::system_error` if it cannot be started.
  explicit ChildProcess(std::vector<std::string> command, Interrupts interrupts = Interrupts::heard);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// To its standard input. False once it has stopped reading.
  bool write(std::string_view bytes);
  /// Ends its input and waits, but kills it after so many seconds.
  Outcome finish(double seconds = std::numeric_limits<double>::infinity());

 private:
  /// Waits until a stream is ready, and serves those that are.
  void exchange(std::string_view& to_write, int milliseconds);
  void close_stream(std::size_t index);

  int id_ = 0;
  /// Our ends of its three standard streams, or -1.
  std::array<int, 3> streams_{-1, -1, -1};
  Outcome outcome_;
};

}  // namespace phame

#include "platform/program.hpp"

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>

#include "base/utf8.hpp"
#include "platform/host_error.hpp"

namespace phame {
namespace {

/// In pieces, because there may be no memory to join them in.
void report(std::string_view program, std::string_view message) {
  print_errors(program);
  print_errors(": error: ");
  print_errors(message);
  print_errors("\n");
}

}  // namespace

void print_output(std::string_view text) {
  static const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  const std::string shown = is_terminal ? for_terminal(text) : std::string(text);
  std::fwrite(shown.data(), 1, shown.size(), stdout);
}

void print_errors(std::string_view text) {
  std::fflush(stdout);
  const std::string shown = for_terminal(text);
  std::fwrite(shown.data(), 1, shown.size(), stderr);
}

int run_program(std::string_view name, const std::function<int()>& body) {
  try {
    const int status = body();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw HostError("cannot write to standard output");
    return status;
  } catch (const std::bad_alloc&) {
    report(name, "out of memory");
    return 1;
  } catch (const std::exception& error) {
    report(name, error.what());
    return unusable_status;
  }
}

}  // namespace phame

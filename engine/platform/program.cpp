#include "platform/program.hpp"

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>
#include <string>

#include "base/utf8.hpp"
#include "platform/host_error.hpp"
#include "platform/terminal.hpp"

namespace phame {
namespace {

void print_plainly(std::string_view text) {
  std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void print_output(std::string_view text) {
  static const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  const std::string shown = is_terminal ? for_terminal(text) : std::string(text);
  std::fwrite(shown.data(), 1, shown.size(), stdout);
}

void print_errors(std::string_view text) {
  const std::string shown = for_terminal(text);
  print_plainly(takes_color(stderr) ? color_errors(shown) : shown);
}

int run_program(std::string_view name, const std::function<int()>& body) {
  try {
    const int status = body();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw HostError("cannot write to standard output");
    return status;
  } catch (const std::bad_alloc&) {
    // In pieces, because there may be no memory to join them in.
    print_plainly(name);
    print_plainly(": error: out of memory\n");
    return 1;
  } catch (const std::exception& error) {
    print_errors(std::string(name) + ": error: " + error.what() + "\n");
    return unusable_status;
  }
}

}  // namespace phame

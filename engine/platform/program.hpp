#pragma once

#include <functional>
#include <string_view>

namespace phame {

/// The exit status for a file, command line or machine that cannot be used.
inline constexpr int unusable_status = 2;

// A game's text must not command the terminal, so both of these pass it through `for_terminal`.

/// Writes to standard output. A pipe or file gets the text as it is.
void print_output(std::string_view text);
/// Writes to standard error, after all that has been written to standard output. A terminal gets colours.
void print_errors(std::string_view text);

/// The whole of a `main`. What `body` throws, and output that could not be written, become a message and a status.
int run_program(std::string_view name, const std::function<int()>& body);

}  // namespace phame

#pragma once

// CLI11 takes ten seconds to compile: each program includes this in one file, which includes little else.
#include <CLI/CLI.hpp>
#include <string>

#include "platform/host_error.hpp"

namespace phame {

/// Adds `--version` and parses. Returns false if it has answered that or `--help`, which leaves nothing to do.
inline bool parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  app.set_version_flag("--version", app.get_name() + " " PHAME_VERSION, "Print the version and exit");
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::Success& answer) {
    app.exit(answer);
    return false;
  } catch (const CLI::ParseError& error) {
    throw HostError(error.what() + ("\nTry '" + app.get_name() + " --help'."));
  }
}

}  // namespace phame

#pragma once

// CLI11 takes ten seconds to compile: each program includes this in one file, which includes little else.
#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/number_text.hpp"
#include "platform/host_error.hpp"

namespace phame {

/// CLI11's own conversion would read `010` as eight and `-1` as a huge number.
inline void add_whole_number(CLI::App& app, const std::string& name, std::optional<std::uint64_t>& value,
                             const char* help) {
  const auto read = [name, &value](const std::string& text) {
    value = parse_whole_number(text);
    if (!value) {
      throw CLI::ValidationError(name + " takes a whole number from 0 to 2^64 - 1, not '" + text + "'");
    }
  };
  app.add_option_function<std::string>(name, read, help)->option_text("N");
}

/// One value to each use, so that neither FILE is swallowed nor `[1, 2]` split.
inline void add_repeatable(CLI::App& app, const char* name, std::vector<std::string>& values, const char* shape,
                           const char* help) {
  app.add_option(name, values, help)->allow_extra_args(false)->option_text(shape);
}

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
    std::string command = app.get_name();
    for (const CLI::App* subcommand : app.get_subcommands()) command += " " + subcommand->get_name();
    throw HostError(error.what() + ("\nTry '" + command + " --help'."));
  }
}

}  // namespace phame

#include "platform/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace phame {
namespace {

std::string_view environment_text(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it meanwhile
  return value != nullptr ? value : "";
}

std::string color_line(std::string_view line) {
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  const std::string_view rest = line.substr(indent);
  const auto with_ink = [line](std::size_t at, std::size_t size, Ink ink) {
    return fmt::format("{}{}{}", line.substr(0, at), in_ink(line.substr(at, size), ink), line.substr(at + size));
  };
  if (rest.starts_with("| ") && rest.ends_with('^')) return with_ink(line.size() - 1, 1, Ink::red);
  if (rest.starts_with("= ")) return with_ink(indent, rest.size(), Ink::green);
  // The rest of those that are indented quote a source.
  if (indent > 0) return std::string(line);

  constexpr auto labels = std::to_array<std::pair<std::string_view, Ink>>(
      {{"error: ", Ink::red}, {"warning: ", Ink::yellow}, {"note: ", Ink::cyan}});
  const auto* label = std::ranges::min_element(labels, {}, [line](const auto& one) { return line.find(one.first); });
  const std::size_t at = line.find(label->first);
  return at == std::string_view::npos ? std::string(line) : with_ink(at, label->first.size() - 1, label->second);
}

}  // namespace

bool takes_color(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && environment_text("NO_COLOR").empty() && environment_text("TERM") != "dumb";
}

std::string in_ink(std::string_view text, Ink ink) {
  return fmt::format("\x1b[1;3{}m{}\x1b[0m", static_cast<char>(ink), text);
}

std::string color_errors(std::string_view text) {
  std::string colored;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    colored += color_line(text.substr(0, end));
    colored += text.substr(end, 1);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return colored;
}

}  // namespace phame

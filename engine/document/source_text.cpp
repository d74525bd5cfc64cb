#include "document/source_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"

namespace phame {
namespace {

bool is_control(unsigned char byte) { return byte < 0x20 && byte != '\n' && byte != '\t'; }

}  // namespace

std::optional<Diagnostic> find_encoding_error(std::string_view text, std::uint32_t file) {
  const auto control = static_cast<std::size_t>(std::ranges::find_if(text, is_control) - text.begin());
  const std::size_t at = std::min(control, find_invalid_utf8(text));
  if (at == text.size()) return std::nullopt;
  const auto byte = static_cast<unsigned char>(text[at]);
  Diagnostic error{ErrorKind::bad_encoding,
                   {file, static_cast<std::uint32_t>(at)},
                   fmt::format("this is not UTF-8 text: it holds the byte 0x{:02x}", byte),
                   "save the file as UTF-8"};
  if (const std::string_view cause = why_not_text(text); !cause.empty()) {
    error = {ErrorKind::bad_encoding, {file, 0}, std::string(cause)};
  } else if (at == control && byte != 0) {
    error.message = fmt::format("YAML does not allow the control character 0x{:02x}", byte);
    error.fix = fmt::format(R"(remove it, or write "\x{:02x}" in double quotes)", byte);
  }
  return error;
}

}  // namespace phame

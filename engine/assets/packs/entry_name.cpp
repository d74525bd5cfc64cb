#include "assets/packs/entry_name.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>

#include "base/files.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

/// The upper half of code page 437, which the format assumes and Windows writes in much of the world.
constexpr std::u32string_view dos_characters =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
static_assert(dos_characters.size() == 128);

std::uint32_t low_byte_first(std::string_view bytes) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return number;
}

/// Info-ZIP's field: a version, the checksum of the name that it stands for, and that name in UTF-8.
std::string_view unicode_path(std::string_view name, std::string_view extra) {
  const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size());
  while (extra.size() >= 4) {
    const std::string_view field = extra.substr(4, low_byte_first(extra.substr(2, 2)));
    if (extra.starts_with("up") && field.size() > 5 && field[0] == 1 && low_byte_first(field.substr(1, 4)) == checksum)
      return field.substr(5);
    extra.remove_prefix(4 + field.size());
  }
  return {};
}

}  // namespace

std::string entry_name_in_utf8(std::string_view name, std::string_view extra) {
  if (const std::string_view given = unicode_path(name, extra); !given.empty()) return std::string(given);
  // Many programs write UTF-8 without the flag that says so.
  if (find_invalid_utf8(name) == std::string_view::npos) return std::string(name);
  std::string text;
  for (const char byte : name) {
    const auto code = static_cast<unsigned char>(byte);
    append_utf8(text, code < 128 ? code : dos_characters[code - 128]);
  }
  return text;
}

std::optional<std::string> tidy_entry_name(const std::string& written) {
  const std::filesystem::path name = with_slashes(written);
  const bool has_control = std::ranges::any_of(written, is_control_byte);
  const bool climbs = std::ranges::find(name, "..") != name.end();
  const bool has_drive = name.string().find(":/") == 1;
  if (written.empty() || has_control || climbs || name.has_root_path() || has_drive) return std::nullopt;
  return name.lexically_normal().generic_string();
}

}  // namespace phame

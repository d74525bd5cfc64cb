#include "assets/packs/write_pack.hpp"

#include <fmt/core.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include "assets/packs/open_pack.hpp"
#include "base/files.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

/// Deflating these again would gain nothing, and slow the game's start.
bool is_compressed_already(const std::filesystem::path& name) {
  constexpr auto extensions = std::to_array<std::string_view>(
      {".png", ".jpg", ".jpeg", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".woff", ".woff2"});
  return std::ranges::find(extensions, to_lower(name.extension().string())) != extensions.end();
}

bool add_to_zip(zipFile zip, const std::string& name, const std::string& bytes) {
  constexpr unsigned long made_on_unix = 3U << 8U;
  constexpr unsigned long name_is_utf8 = 1U << 11U;
  zip_fileinfo info{};
  // The earliest day that a zip can state: 1 January 1980.
  info.dosDate = ((1U << 5U) | 1U) << 16U;
  info.external_fa = 0100644UL << 16U;
  const bool stored = is_compressed_already(name);
  return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, stored ? 0 : Z_DEFLATED,
                              stored ? 0 : Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                              nullptr, 0, made_on_unix, name_is_utf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

std::string write_pack(const std::filesystem::path& path, const std::map<std::string, std::filesystem::path>& files,
                       const std::string& first_scene) {
  const auto abandon = [](zipFile open) { zipClose(open, nullptr); };
  std::unique_ptr<void, decltype(abandon)> zip(zipOpen64(path.string().c_str(), APPEND_STATUS_CREATE), abandon);
  if (!zip) return "its folder does not exist, or cannot be written to";
  constexpr const char* cut_short = "it could not be written to its end";
  for (const auto& [name, source] : files) {
    const FileContents file = read_file(source, limits::unpacked_bytes.most);
    if (!file.problem.empty()) return fmt::format("cannot read '{}': {}", source.string(), file.problem);
    if (!add_to_zip(zip.get(), name, file.bytes)) return cut_short;
  }
  const std::string comment = std::string(first_scene_comment) + first_scene;
  return zipClose(zip.release(), comment.c_str()) == ZIP_OK ? "" : cut_short;
}

}  // namespace phame

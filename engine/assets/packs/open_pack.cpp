#include "assets/packs/open_pack.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <map>
#include <optional>
#include <utility>

#include "assets/packs/entry_name.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

using OpenZip = std::shared_ptr<void>;

OpenZip open_zip(const fs::path& path) {
  unzFile zip = unzOpen64(path.string().c_str());
  return zip != nullptr ? OpenZip(zip, unzClose) : nullptr;
}

/// Empty if its comment names none.
std::string named_first_scene(const OpenZip& zip) {
  std::string comment(first_scene_comment.size() + limits::pack_name_bytes.most, '\0');
  comment.resize(std::max(0, unzGetGlobalComment(zip.get(), comment.data(), comment.size())));
  return comment.starts_with(first_scene_comment) ? comment.substr(first_scene_comment.size()) : "";
}

/// Zips from Unix keep each file's mode. Others leave these bits clear.
bool is_link_or_device(const unz_file_info64& info) {
  constexpr unsigned long regular = 010;
  constexpr unsigned long folder = 004;
  const unsigned long type = (info.external_fa >> 28U) & 017U;
  return type != 0 && type != regular && type != folder;
}

FileContents unpack_entry(const OpenZip& zip, unz64_file_pos place, std::uint64_t size) {
  // The library unpacks no more than the stated size, and tests the checksum as it closes the file.
  std::string bytes(size, '\0');
  const bool whole =
      unzGoToFilePos64(zip.get(), &place) == UNZ_OK && unzOpenCurrentFile(zip.get()) == UNZ_OK &&
      std::cmp_equal(unzReadCurrentFile(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())), bytes.size()) &&
      unzCloseCurrentFile(zip.get()) == UNZ_OK;
  return whole ? FileContents{std::move(bytes), {}} : FileContents{{}, "its pack is damaged"};
}

class PackOpener {
 public:
  explicit PackOpener(fs::path path) : path_(std::move(path)) {}

  std::unique_ptr<const GamePack> open() {
    ReadLog::note(path_);
    std::error_code error;
    const std::uintmax_t own_bytes = fs::file_size(path_, error);
    zip_ = open_zip(path_);
    unz_global_info64 whole{};
    if (error || !zip_ || unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK) refuse("it is damaged or cut short");
    if (whole.number_entry > limits::pack_entries.most) refuse(limit_passed(limits::pack_entries), true);
    read_directory(whole.number_entry, own_bytes);
    check_folders();

    const std::string named = named_first_scene(zip_);
    auto pack = std::make_unique<const GamePack>(path_, std::move(entries_), named);
    if (!pack->has_first_scene()) {
      refuse(named.empty() ? "it holds no 'main.yaml', at its top or in just one folder there"
                           : "it lacks the scene that its comment names");
    }
    return pack;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause, bool past_limit = false) const {
    throw BadPack(fmt::format("cannot use the pack '{}': {}", path_.string(), cause), past_limit);
  }

  /// The name of the entry at which the library stands.
  std::string read_entry(unz_file_info64& info, unz64_file_pos& place) const {
    std::string name(limits::pack_name_bytes.most, '\0');
    std::string extra(4 * name.size(), '\0');
    if (unzGetFilePos64(zip_.get(), &place) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size(), extra.data(), extra.size(), nullptr, 0) !=
            UNZ_OK) {
      refuse("it is damaged or cut short");
    }
    if (info.size_filename > name.size()) refuse(limit_passed(limits::pack_name_bytes), true);
    return entry_name_in_utf8(name.substr(0, info.size_filename), extra.substr(0, info.size_file_extra));
  }

  void read_directory(std::uint64_t count, std::uint64_t own_bytes) {
    const std::uint64_t most = std::clamp(own_bytes * limits::pack_expansion.most, limits::freely_unpacked_bytes.most,
                                          limits::unpacked_bytes.most);
    std::uint64_t unpacked_left = most;
    std::uint64_t packed_left = own_bytes;
    for (std::uint64_t number = 0; number < count; ++number) {
      if (number > 0 && unzGoToNextFile(zip_.get()) != UNZ_OK) refuse("it is damaged or cut short");
      unz_file_info64 info{};
      unz64_file_pos place{};
      std::string written = read_entry(info, place);
      const auto refuse_file = [&](std::string_view cause) {
        std::ranges::replace_if(written, is_control_byte, '?');
        refuse(fmt::format("'{}' {}", written, cause));
      };

      const std::optional<std::string> name = tidy_entry_name(written);
      if (!name) refuse_file("is not a path within the pack");
      if (is_link_or_device(info)) refuse_file("is a link or a device");
      if (name->ends_with('/') || name == ".") continue;
      if ((info.flag & 1U) != 0) refuse_file("is encrypted");
      if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        refuse_file("is compressed in another way than by deflate");
      const std::uint64_t size = info.uncompressed_size;
      // This stands for a size in 64 bits, which minizip 1.1 fails to fetch.
      if (size == UINT32_MAX || info.compressed_size == UINT32_MAX)
        refuse_file("is in the ZIP64 form; unpack the zip, and play its folder");
      if (size > unpacked_left)
        refuse(fmt::format("it unpacks to more than the limit of {} bytes for a pack of its size", most), true);
      if (info.compressed_size > packed_left) refuse("its files overlap or are cut short");
      unpacked_left -= size;
      packed_left -= info.compressed_size;
      const auto read = [zip = zip_, place, size] { return unpack_entry(zip, place, size); };
      if (!entries_.emplace(*name, GamePack::Entry{size, read}).second) refuse_file("is in it twice");
    }
  }

  void check_folders() const {
    for (const auto& entry : entries_) {
      const std::string folder = entry.first + '/';
      if (const auto next = entries_.lower_bound(folder); next != entries_.end() && next->first.starts_with(folder))
        refuse(fmt::format("'{}' is both a file and a folder", entry.first));
    }
  }

  fs::path path_;
  OpenZip zip_;
  std::map<std::string, GamePack::Entry> entries_;
};

}  // namespace

bool is_zip(const fs::path& file) {
  std::array<char, 4> start{};
  std::error_code ignored;
  if (fs::is_regular_file(file, ignored)) std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  const std::string_view mark(start.data(), start.size());
  // The last two begin a zip that might have been split, and was not.
  return mark == "PK\3\4" || mark == "PK\5\6" || mark == "PK\7\b" || mark == "PK00";
}

bool is_written_pack(const fs::path& file) {
  const OpenZip zip = is_zip(file) ? open_zip(file) : nullptr;
  return zip && !named_first_scene(zip).empty();
}

std::unique_ptr<const GamePack> open_pack_around(const fs::path& path) {
  fs::path reached;
  for (const fs::path& part : path) {
    reached /= part;
    if (is_zip(reached)) return PackOpener(reached).open();
  }
  return nullptr;
}

}  // namespace phame

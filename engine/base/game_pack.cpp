#include "base/game_pack.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

#include "base/hasher.hpp"
#include "base/read_log.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

thread_local const std::unique_ptr<const GamePack>* confining_pack = nullptr;

bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < ' '; }

/// Nothing for one that could lead out of a folder into which the zip were unpacked.
std::optional<std::string> tidy_entry_name(const std::string& written) {
  const fs::path name = with_slashes(written);
  const bool has_control = std::ranges::any_of(written, is_control_byte);
  const bool climbs = std::ranges::find(name, "..") != name.end();
  if (written.empty() || has_control || climbs || name.has_root_path() || written.find(":/") == 1 ||
      written.find(":\\") == 1) {
    return std::nullopt;
  }
  return name.lexically_normal().generic_string();
}

/// Zips from Unix keep each file's mode. Others leave these bits clear.
bool is_link_or_device(const unz_file_info64& info) {
  constexpr unsigned long regular = 010;
  constexpr unsigned long folder = 004;
  const unsigned long type = (info.external_fa >> 28U) & 017U;
  return type != 0 && type != regular && type != folder;
}

}  // namespace

bool is_zip(const fs::path& file) {
  std::array<char, 4> start{};
  std::error_code ignored;
  if (fs::is_regular_file(file, ignored)) std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  const std::string_view mark(start.data(), start.size());
  return mark == "PK\3\4" || mark == "PK\5\6";
}

GamePack::Confinement::Confinement(const std::unique_ptr<const GamePack>& pack)
    : outer_(std::exchange(confining_pack, &pack)) {}
GamePack::Confinement::~Confinement() { confining_pack = outer_; }

const GamePack* GamePack::confining() { return confining_pack != nullptr ? confining_pack->get() : nullptr; }

std::unique_ptr<const GamePack> GamePack::open_around(const fs::path& path) {
  fs::path reached;
  for (const fs::path& part : path) {
    reached /= part;
    if (is_zip(reached)) return std::make_unique<GamePack>(reached);
  }
  return nullptr;
}

GamePack::GamePack(fs::path path) : path_(std::move(path)), zip_(nullptr, unzClose) {
  ReadLog::note(path_);
  std::error_code error;
  identity_ = fs::canonical(path_, error);
  const std::uintmax_t own_bytes = fs::file_size(path_, error);
  zip_.reset(unzOpen64(path_.string().c_str()));
  unz_global_info64 whole{};
  if (error || !zip_ || unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK) refuse("it is damaged or cut short");
  if (whole.number_entry > pack_limits::entries)
    refuse(fmt::format("it has more than the limit of {} files and folders", pack_limits::entries), true);
  read_directory(whole.number_entry, own_bytes);
  find_first_scene();
}

void GamePack::refuse(std::string_view cause, bool past_limit) const {
  throw BadPack(fmt::format("cannot use the pack '{}': {}", path_.string(), cause), past_limit);
}

void GamePack::read_directory(std::uint64_t count, std::uint64_t own_bytes) {
  const std::uint64_t most =
      std::clamp(own_bytes * pack_limits::expansion, pack_limits::free_bytes, pack_limits::unpacked_bytes);
  std::uint64_t unpacked_left = most;
  std::uint64_t packed_left = own_bytes;
  for (std::uint64_t number = 0; number < count; ++number) {
    unz_file_info64 info{};
    unz64_file_pos place{};
    std::string written(pack_limits::name_bytes, '\0');
    if ((number > 0 && unzGoToNextFile(zip_.get()) != UNZ_OK) || unzGetFilePos64(zip_.get(), &place) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip_.get(), &info, written.data(), written.size(), nullptr, 0, nullptr, 0) != UNZ_OK) {
      refuse("it is damaged or cut short");
    }
    if (info.size_filename > written.size())
      refuse(fmt::format("a name in it is longer than the limit of {} bytes", pack_limits::name_bytes), true);
    written.resize(info.size_filename);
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
    if (info.uncompressed_size > unpacked_left)
      refuse(fmt::format("it unpacks to more than the limit of {} bytes for a pack of its size", most), true);
    if (info.compressed_size > packed_left) refuse("its files overlap or are cut short");
    unpacked_left -= info.uncompressed_size;
    packed_left -= info.compressed_size;
    const Entry entry{place.pos_in_zip_directory, place.num_of_file, info.uncompressed_size, info.crc};
    if (!entries_.emplace(*name, entry).second) refuse_file("is in it twice");
  }
  for (const auto& entry : entries_) {
    const std::string folder = entry.first + '/';
    if (const auto next = entries_.lower_bound(folder); next != entries_.end() && next->first.starts_with(folder))
      refuse(fmt::format("'{}' is both a file and a folder", entry.first));
  }
}

void GamePack::find_first_scene() {
  std::string comment(first_scene_comment.size() + pack_limits::name_bytes, '\0');
  comment.resize(std::max(0, unzGetGlobalComment(zip_.get(), comment.data(), comment.size())));
  if (comment.starts_with(first_scene_comment)) {
    first_scene_ = comment.substr(first_scene_comment.size());
    if (!entries_.contains(first_scene_)) refuse("it lacks the scene that its comment names");
    return;
  }
  const auto main_in = [this](const std::string& folder) {
    for (const char* name : {"main.yaml", "main.yml"}) {
      if (entries_.contains(folder + name)) return folder + name;
    }
    return std::string();
  };
  first_scene_ = main_in("");
  if (!first_scene_.empty()) return;

  // A file manager zips the folder, and not just what it holds.
  std::vector<std::string> folders = list(path_);
  std::erase_if(folders, [&](const std::string& folder) { return main_in(folder + '/').empty(); });
  if (folders.size() != 1) refuse("it holds no 'main.yaml'");
  first_scene_ = main_in(folders[0] + '/');
}

std::string GamePack::save_name() const {
  Hasher hasher;
  for (const auto& [name, entry] : entries_) hasher.add(fmt::format("{}:{}:{}\n", name, entry.size, entry.crc));
  // No `save_id` holds a `~`.
  return fmt::format("pack~{:016x}", hasher.digest());
}

std::optional<std::string> GamePack::name_of(const fs::path& path) const {
  const fs::path tidy = path.lexically_normal();
  for (const fs::path& root : {path_.lexically_normal(), identity_}) {
    const auto [in_root, rest] = std::mismatch(root.begin(), root.end(), tidy.begin(), tidy.end());
    if (in_root != root.end()) continue;
    std::string name;
    for (auto part = rest; part != tidy.end() && !part->empty(); ++part)
      name += (name.empty() ? "" : "/") + part->string();
    return name;
  }
  return std::nullopt;
}

fs::path GamePack::identity(const fs::path& path) const {
  const std::optional<std::string> name = name_of(path);
  return name ? identity_ / *name : path.lexically_normal();
}

std::optional<std::uint64_t> GamePack::size_of(const fs::path& path) const {
  const auto found = entries_.find(name_of(path).value_or(""));
  return found != entries_.end() ? std::optional(found->second.size) : std::nullopt;
}

std::vector<std::string> GamePack::list(const fs::path& folder, std::size_t most) const {
  std::vector<std::string> names;
  const std::optional<std::string> name = name_of(folder);
  if (!name) return names;
  const std::string prefix = name->empty() ? "" : *name + '/';
  for (auto next = entries_.lower_bound(prefix);
       next != entries_.end() && next->first.starts_with(prefix) && names.size() < most; ++next) {
    std::string part = next->first.substr(prefix.size(), next->first.find('/', prefix.size()) - prefix.size());
    if (names.empty() || names.back() != part) names.push_back(std::move(part));
  }
  return names;
}

std::vector<fs::path> GamePack::files_below(const fs::path& folder) const {
  std::vector<fs::path> paths;
  const std::optional<std::string> name = name_of(folder);
  for (const auto& entry : entries_) {
    if (name && (name->empty() || entry.first.starts_with(*name + '/'))) paths.push_back(path_ / entry.first);
  }
  return paths;
}

FileContents GamePack::read(const fs::path& path) const {
  const Entry& entry = entries_.at(name_of(path).value_or(""));
  const unz64_file_pos place{entry.offset, entry.number};
  // The library unpacks no more than the stated size, and tests the checksum as it closes the file.
  std::string bytes(entry.size, '\0');
  const bool whole =
      unzGoToFilePos64(zip_.get(), &place) == UNZ_OK && unzOpenCurrentFile(zip_.get()) == UNZ_OK &&
      std::cmp_equal(unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())), bytes.size()) &&
      unzCloseCurrentFile(zip_.get()) == UNZ_OK;
  return whole ? FileContents{std::move(bytes), {}} : FileContents{{}, "its pack is damaged"};
}

}  // namespace phame

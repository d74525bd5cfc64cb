#include "base/files.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

#include "base/game_pack.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

std::string in_words(std::error_code error) { return to_lower(error.message()); }
std::string last_failure() { return in_words({errno, std::generic_category()}); }

std::string size_in_words(std::size_t bytes) {
  constexpr std::size_t mebibyte = 1U << 20U;
  return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte) : fmt::format("{} bytes", bytes);
}

/// Pipes and devices are refused: reading one may never end, and renaming over one destroys it.
std::string why_not_regular(fs::file_status status) {
  if (fs::is_regular_file(status)) return {};
  return fs::is_directory(status) ? "it is a folder" : "it is not a regular file";
}

std::string write_in_place(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!file) return errno == ENOENT ? "its folder does not exist" : last_failure();
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file ? std::string() : last_failure();
}

/// One file on its way to replacing another. It clears up after itself.
class Replacement {
 public:
  explicit Replacement(fs::path path) : path_(std::move(path)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
    if (committed_) fs::remove(old_, ignored);
  }

  std::string prepare(const std::function<std::string(const fs::path&)>& fill) {
    std::error_code error;
    if (const fs::file_status status = fs::status(path_, error); fs::exists(status)) {
      if (std::string problem = why_not_regular(status); !problem.empty()) return problem;
    }
    return fill(draft_);
  }

  /// Moves the old file aside, for `undo`.
  std::string keep_old() {
    std::error_code error;
    fs::rename(path_, old_, error);
    return error && error != std::errc::no_such_file_or_directory ? in_words(error) : std::string();
  }

  std::string commit() {
    std::error_code error;
    fs::rename(draft_, path_, error);
    committed_ = !error;
    return error ? in_words(error) : std::string();
  }

  void undo() {
    std::error_code ignored;
    if (committed_) fs::remove(path_, ignored);
    fs::rename(old_, path_, ignored);
    committed_ = false;
  }

 private:
  /// A name of its own, so that two programs that write one file do not mix their bytes.
  [[nodiscard]] fs::path sibling(std::string_view extension) const {
    return path_.parent_path() / fmt::format(".phame-{:08x}.{}", std::random_device()(), extension);
  }

  fs::path path_;
  fs::path draft_ = sibling("part");
  fs::path old_ = sibling("old");
  bool committed_ = false;
};

/// A name that is not UTF-8 is left as it is.
std::string normalised(const std::string& name, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> made(
      form(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return made ? reinterpret_cast<const char*>(made.get()) : name;
}

/// The same for names that look the same but for their case.
std::string by_looks(const std::string& name) { return normalised(name, utf8proc_NFKC_Casefold); }

std::string_view slight_difference(const fs::path& one, const fs::path& other) {
  const std::string a = one.lexically_normal().string();
  const std::string b = other.lexically_normal().string();
  if (a == b) return "having / for \\";
  if (to_lower(a) == to_lower(b)) return "upper and lower case";
  return normalised(a, utf8proc_NFC) == normalised(b, utf8proc_NFC)
             ? "how its accents are encoded: copy that name, or rename the file"
             : "characters that look alike: copy that name, or rename the file";
}

FileContents missing_file(const fs::path& path) { return {{}, "there is no such file" + near_miss(path)}; }

FileContents oversized_file(std::size_t max_bytes) {
  return {{}, "it is larger than the limit of " + size_in_words(max_bytes), true};
}

FileContents read_packed(const GamePack& pack, const fs::path& path, std::size_t max_bytes) {
  if (!pack.encloses(path)) return {{}, "a packed game reads nothing outside its pack"};
  const std::optional<std::uint64_t> size = pack.size_of(path);
  if (!size) return is_folder(path) ? FileContents{{}, "it is a folder"} : missing_file(path);
  return *size > max_bytes ? oversized_file(max_bytes) : pack.read(path);
}

}  // namespace

bool is_file(const fs::path& path) {
  if (const GamePack* pack = GamePack::confining()) return pack->size_of(path).has_value();
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  if (const GamePack* pack = GamePack::confining()) return !pack->list(path, 1).empty();
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::vector<std::string> list_folder(const fs::path& path) {
  std::vector<std::string> names;
  if (const GamePack* pack = GamePack::confining()) {
    names = pack->list(path);
  } else {
    std::error_code error;
    for (fs::directory_iterator entry(path.empty() ? "." : path, error), end; !error && entry != end;
         entry.increment(error)) {
      names.push_back(entry->path().filename().string());
    }
  }
  std::ranges::sort(names);
  return names;
}

fs::path file_identity(const fs::path& path) {
  if (const GamePack* pack = GamePack::confining()) return pack->identity(path);
  std::error_code error;
  fs::path identity = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : identity;
}

std::string near_miss(const fs::path& missing) {
  const std::string portable = with_slashes(missing.string());
  if (std::ranges::any_of(portable, is_control_byte))
    return "; its path holds a control character, as when a backslash in double quotes starts an escape: write /";
  const GamePack* pack = GamePack::confining();
  fs::path found = pack != nullptr ? pack->path() : "";
  for (const fs::path& part : pack != nullptr ? fs::path(portable).lexically_relative(found) : fs::path(portable)) {
    if (is_folder(found / part) || is_file(found / part)) {
      found /= part;
      continue;
    }
    const std::vector<std::string> names = list_folder(found);
    const auto twin = std::ranges::find(names, by_looks(part.string()), by_looks);
    if (twin == names.end()) return {};
    found /= *twin;
  }
  if (!is_file(found)) return {};
  return fmt::format("; '{}' differs only in {}", found.string(), slight_difference(found, portable));
}

std::string with_slashes(std::string written) {
  std::ranges::replace(written, '\\', '/');
  return written;
}

FileContents read_file(const fs::path& path, std::size_t max_bytes) {
  if (const GamePack* pack = GamePack::confining()) return read_packed(*pack, path, max_bytes);
  ReadLog::note(path);
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) return missing_file(path);
  if (error) return {{}, in_words(error)};
  if (std::string problem = why_not_regular(status); !problem.empty()) return {{}, std::move(problem)};

  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return {{}, in_words(error)};
  if (size > max_bytes) return oversized_file(max_bytes);

  std::ifstream file(path, std::ios::binary);
  if (!file) return {{}, last_failure()};
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) return {{}, "it could not be read to its end"};
  return {std::move(bytes), {}};
}

std::string write_file(const fs::path& path, std::string_view bytes) {
  return replace_file(path, [bytes](const fs::path& draft) { return write_in_place(draft, bytes); });
}

std::string replace_file(const fs::path& path, const std::function<std::string(const fs::path&)>& fill) {
  Replacement replacement(path);
  const std::string problem = replacement.prepare(fill);
  return problem.empty() ? replacement.commit() : problem;
}

std::string write_files(std::span<const OutputFile> files) {
  std::deque<Replacement> replacements;
  const auto fail = [&](const OutputFile& file, std::string_view problem) {
    for (; !replacements.empty(); replacements.pop_back()) replacements.back().undo();
    return fmt::format("cannot write '{}': {}", file.path.string(), problem);
  };
  for (const OutputFile& file : files) {
    const auto fill = [&file](const fs::path& draft) { return write_in_place(draft, file.bytes); };
    const std::string problem = replacements.emplace_back(file.path).prepare(fill);
    if (!problem.empty()) return fail(file, problem);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    std::string problem = replacements[i].keep_old();
    if (problem.empty()) problem = replacements[i].commit();
    if (!problem.empty()) return fail(files[i], problem);
  }
  return {};
}

}  // namespace phame

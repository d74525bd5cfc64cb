#include "base/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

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

}  // namespace

FileContents read_file(const fs::path& path, std::size_t max_bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) return {{}, "there is no such file"};
  if (error) return {{}, in_words(error)};
  if (std::string problem = why_not_regular(status); !problem.empty()) return {{}, std::move(problem)};

  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return {{}, in_words(error)};
  if (size > max_bytes) return {{}, "it is larger than the limit of " + size_in_words(max_bytes)};

  std::ifstream file(path, std::ios::binary);
  if (!file) return {{}, last_failure()};
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) return {{}, "it could not be read to its end"};
  return {std::move(bytes), {}};
}

std::string write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (const fs::file_status status = fs::status(path, error); fs::exists(status)) {
    if (std::string problem = why_not_regular(status); !problem.empty()) return problem;
  }
  // A name of its own, so that two programs that write one file do not mix their bytes.
  const fs::path draft = path.parent_path() / fmt::format(".phame-{:08x}.part", std::random_device()());
  std::string problem = write_in_place(draft, bytes);
  if (problem.empty()) {
    fs::rename(draft, path, error);
    if (!error) return {};
    problem = in_words(error);
  }
  fs::remove(draft, error);
  return problem;
}

}  // namespace phame

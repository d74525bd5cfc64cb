#include "platform/save_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "base/files.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int get() const { return number_; }
  int close() { return number_ >= 0 ? ::close(std::exchange(number_, -1)) : 0; }

 private:
  int number_;
};

int open_folder(const std::filesystem::path& folder) {
  return open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Some file systems cannot sync a folder, and have no need to.
int sync_folder(int folder) { return fsync(folder) == 0 || errno == EINVAL ? 0 : -1; }

/// The base directory specification has relative paths ignored.
std::filesystem::path absolute_from_environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it meanwhile
  return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path user_saves_folder() {
  if (const auto data = absolute_from_environment("XDG_DATA_HOME"); !data.empty()) return data / "phame";
  std::filesystem::path home = absolute_from_environment("HOME");
  if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr)
    home = user->pw_dir;  // NOLINT(concurrency-mt-unsafe)
  return home / ".local/share/phame";
}

template <typename Call>
auto SaveFolder::take(Step step, Call call) const {
  for (;;) {
    const int fault = faults_ ? faults_(step) : 0;
    const auto result = fault != 0 ? -1 : call();
    if (result >= 0) return result;
    const int error = fault != 0 ? fault : errno;
    if (error != EINTR || step == Step::close) throw std::system_error(error, std::generic_category());
  }
}

SaveStore::Contents SaveFolder::read(const std::string& name) {
  std::error_code ignored;
  if (std::filesystem::status(folder_ / name, ignored).type() == std::filesystem::file_type::not_found) return {};
  // A game that saves has not been edited.
  const ReadLog::Listening unwatched(nullptr);
  FileContents file = read_file(folder_ / name, limits::stored_bytes.most);
  return {true, std::move(file.bytes), std::move(file.problem)};
}

void SaveFolder::make_folder(const std::filesystem::path& folder) const {
  std::error_code ignored;
  if (folder.empty() || std::filesystem::exists(folder, ignored) || folder == folder.parent_path()) return;
  make_folder(folder.parent_path());
  take(Step::make_folder, [&] { return mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST ? 0 : -1; });
  // A file is no safer than the names that lead to it.
  const Descriptor parent(open_folder(folder.parent_path()));
  if (parent.get() >= 0) take(Step::make_folder, [&] { return sync_folder(parent.get()); });
}

void SaveFolder::write_draft(int folder, const std::string& draft, std::string_view bytes) const {
  constexpr std::size_t part = 1U << 16U;
  constexpr int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  Descriptor file(take(Step::create, [&] { return openat(folder, draft.c_str(), flags, DEFFILEMODE); }));
  while (!bytes.empty()) {
    bytes.remove_prefix(
        take(Step::write, [&] { return ::write(file.get(), bytes.data(), std::min(bytes.size(), part)); }));
  }
  take(Step::sync, [&] { return fsync(file.get()); });
  take(Step::close, [&] { return file.close(); });
}

std::string SaveFolder::write(const std::string& name, const std::string& bytes) {
  try {
    make_folder(folder_);
    const Descriptor folder(take(Step::lock, [&] { return open_folder(folder_); }));
    // With one writer at a time the draft can have a fixed name, so what a kill leaves behind is cleared by the next.
    const bool alone = take(Step::lock, [&] {
                         return flock(folder.get(), LOCK_EX) == 0 ? 1 : errno == EINTR ? -1 : 0;
                       }) != 0;
    const std::string draft = alone ? name + ".part" : fmt::format("{}.{}.part", name, getpid());
    unlinkat(folder.get(), draft.c_str(), 0);
    try {
      write_draft(folder.get(), draft, bytes);
      take(Step::rename, [&] { return renameat(folder.get(), draft.c_str(), folder.get(), name.c_str()); });
    } catch (const std::system_error&) {
      unlinkat(folder.get(), draft.c_str(), 0);
      throw;
    }
    take(Step::sync_folder, [&] { return sync_folder(folder.get()); });
    return {};
  } catch (const std::system_error& error) {
    return to_lower(error.code().message());
  }
}

std::string SaveFolder::set_aside(const std::string& name) {
  std::error_code error;
  std::string aside = name + ".damaged";
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(folder_ / aside, error)); ++number) {
    aside = fmt::format("{}.damaged-{}", name, number);
  }
  std::filesystem::rename(folder_ / name, folder_ / aside, error);
  return error ? "" : aside;
}

}  // namespace phame

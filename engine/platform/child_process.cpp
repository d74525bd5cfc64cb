#include "platform/child_process.hpp"

#include <SDL.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>
#include <system_error>
#include <utility>

#include "platform/clock.hpp"
#include "platform/host_error.hpp"

namespace phame {
namespace {

constexpr std::size_t kept_output_bytes = 64U << 10U;

void keep_last(std::string& text, std::string_view more) {
  text += more;
  if (text.size() > 2 * kept_output_bytes) text.erase(0, text.size() - kept_output_bytes);
}

}  // namespace

std::filesystem::path program_folder() {
  const std::unique_ptr<char, void (*)(void*)> path(SDL_GetBasePath(), SDL_free);
  if (!path) throw HostError(std::string("cannot find this program's folder: ") + SDL_GetError());
  return path.get();
}

ChildProcess::ChildProcess(std::vector<std::string> command, Interrupts interrupts) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (interrupts == Interrupts::shut_out) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  int error = 0;
  std::array<int, 3> theirs{-1, -1, -1};
  for (std::size_t i = 0; i < streams_.size() && error == 0; ++i) {
    // Unlike a pipe, a socket can be written without the risk of SIGPIPE.
    std::array<int, 2> ends{-1, -1};
    error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0
                ? errno
                : posix_spawn_file_actions_adddup2(&actions, ends[1], static_cast<int>(i));
    streams_[i] = ends[0];
    theirs[i] = ends[1];
  }
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  if (error == 0) error = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);

  for (const int end : theirs) close(end);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return;
  for (const int end : streams_) close(end);
  throw std::system_error(error, std::generic_category(), "cannot start '" + command[0] + "'");
}

ChildProcess::~ChildProcess() {
  if (id_ != 0) finish(0);
}

void ChildProcess::close_stream(std::size_t index) {
  if (streams_[index] >= 0) close(std::exchange(streams_[index], -1));
}

void ChildProcess::exchange(std::string_view& to_write, int milliseconds) {
  std::array<pollfd, 3> waits{{{streams_[0], POLLOUT, 0}, {streams_[1], POLLIN, 0}, {streams_[2], POLLIN, 0}}};
  if (poll(waits.data(), waits.size(), milliseconds) <= 0) return;
  if (waits[0].revents != 0) {
    const ssize_t sent = send(streams_[0], to_write.data(), to_write.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) to_write.remove_prefix(sent);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) close_stream(0);
  }
  for (const std::size_t index : {1, 2}) {
    if (waits[index].revents == 0) continue;
    std::array<char, 16384> buffer;
    const ssize_t got = read(streams_[index], buffer.data(), buffer.size());
    if (got <= 0) close_stream(index);
    if (got > 0) keep_last(index == 1 ? outcome_.output : outcome_.errors, {buffer.data(), std::size_t(got)});
  }
}

bool ChildProcess::write(std::string_view bytes) {
  while (!bytes.empty() && streams_[0] >= 0) exchange(bytes, -1);
  return bytes.empty();
}

ChildProcess::Outcome ChildProcess::finish(double seconds) {
  close_stream(0);
  const double deadline = clock_seconds() + seconds;
  for (std::string_view nothing; !outcome_.timed_out && (streams_[1] >= 0 || streams_[2] >= 0);) {
    outcome_.timed_out = clock_seconds() >= deadline;
    exchange(nothing, outcome_.timed_out ? 0 : 100);
  }
  if (outcome_.timed_out) kill(id_, SIGKILL);
  close_stream(1);
  close_stream(2);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
  id_ = 0;
  outcome_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  outcome_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return std::move(outcome_);
}

}  // namespace phame

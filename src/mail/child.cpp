#include "mail/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "text/fault.hpp"

namespace sw::mail {
namespace {

struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number); }

  int number;
};

[[noreturn]] void fail_to_run(std::string_view what, int error) {
  throw TryLater(fmt::format("{} cannot be run: {}", what, std::strerror(error)));
}

pid_t spawn(const Command& command, int output, std::string_view what) {
  // A file and not a pipe: the child has all of its input from the start, so it can never act on half a message.
  const Descriptor input(memfd_create("input", MFD_CLOEXEC));
  if (pwrite(input.number, command.input.empty() ? "" : command.input.data(), command.input.size(), 0) !=
      std::ssize(command.input))
    fail_to_run(what, errno);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input.number, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  if (command.keep_errors)
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  else
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  // An agent that the command leaves running must not inherit the campaign's lock.
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  if (!command.folder.empty()) posix_spawn_file_actions_addchdir_np(&files, command.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  auto words = command.words;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail_to_run(what, error);
  return child;
}

void gather_output(int pipe_end, int milliseconds, std::string& output) {
  pollfd waiting{.fd = pipe_end, .events = POLLIN};
  if (poll(&waiting, 1, milliseconds) <= 0) return;
  std::array<char, 65536> block;
  const auto size = read(pipe_end, block.data(), block.size());
  if (size > 0) output.append(block.data(), std::min(static_cast<std::size_t>(size), block.size() - output.size()));
}

}  // namespace

Finished run_command(const Command& command, std::string_view what) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_run(what, errno);
  const Descriptor reading(ends[0]);
  const Descriptor writing(ends[1]);
  const pid_t child = spawn(command, writing.number, what);

  // The end of the output is no sign that the child is done, nor the other way about: it may leave an agent behind.
  const auto deadline = std::chrono::steady_clock::now() + command.time_limit;
  std::string output;
  int status = 0;
  for (pid_t ended = 0; ended != child; ended = waitpid(child, &status, WNOHANG)) {
    if (ended < 0) fail_to_run(what, errno);
    if (std::chrono::steady_clock::now() > deadline) {
      kill(-child, SIGKILL);
      waitpid(child, nullptr, WNOHANG);
      throw TryLater(fmt::format("{} did not finish in time", what));
    }
    gather_output(reading.number, 1, output);
  }
  gather_output(reading.number, 0, output);
  if (!WIFEXITED(status)) throw TryLater(fmt::format("{} was ended by signal {}", what, WTERMSIG(status)));
  return {WEXITSTATUS(status), std::move(output)};
}

}  // namespace sw::mail

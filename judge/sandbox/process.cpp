#include "sandbox/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "base/error.h"

namespace judge {

// posix_spawn runs nothing of ours in the child, so it is safe among threads and under sanitizers,
// and its cost does not grow with a server's memory as fork's does.
Process::Process(const Path& program, const Strings& arguments, int input, int output) {
  const Fd null(open("/dev/null", O_RDWR | O_CLOEXEC));
  if (!null) throw_system_error("open /dev/null");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input < 0 ? null.get() : input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output < 0 ? null.get() : output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, null.get(), STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  std::vector<const char*> words = {program.c_str()};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  const int error =
      posix_spawn(&id_, words[0], &actions, nullptr, const_cast<char**>(words.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_system_error("start " + program.string(), error);
}

Process::~Process() {
  wait();
}

int Process::wait() {
  if (id_ < 0) return 0;
  int status = -1;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  detach();
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::optional<std::string> capture_output(const Path& program, const Strings& arguments) {
  Fd output = memory_file();
  try {
    if (Process(program, arguments, -1, output.get()).wait() != 0) return std::nullopt;
  } catch (const SystemError&) {
    return std::nullopt;
  }
  return Blob(std::move(output)).text();
}

}  // namespace judge

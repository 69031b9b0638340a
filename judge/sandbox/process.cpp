#include "sandbox/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <boost/version.hpp>
#include <csignal>

// From 1.86 Boost.Process is a compiled library, and has chosen its file system already.
#if BOOST_VERSION < 108600
#define BOOST_PROCESS_USE_STD_FS
#include <boost/optional.hpp>  // It counts on Boost.Filesystem to include these two.
#include <boost/type_traits/remove_pointer.hpp>
#endif

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/process.hpp>

#include "base/error.h"

// Without a descriptor for each child, it would install a handler for SIGCHLD.
#ifndef BOOST_PROCESS_V2_PIDFD_OPEN
#error "Boost.Process needs the headers of Linux 5.3 or later"
#endif

namespace judge {
namespace {

using Executor = boost::asio::io_context::executor_type;
using BoostProcess = boost::process::v2::basic_process<Executor>;

// One for all children, because each holds three descriptors. Nothing runs on it.
Executor shared_executor() {
  static boost::asio::io_context context;
  return context.get_executor();
}

// Boost's launchers fork and then take Asio's locks, which another thread may have held.
// posix_spawn runs nothing of ours in the child, and its cost does not grow with a server's memory.
pid_t spawn(const Path& program, const Strings& arguments, int input, int output) {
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
  pid_t id = -1;
  const int error =
      posix_spawn(&id, words[0], &actions, nullptr, const_cast<char**>(words.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_system_error("start " + program.string(), error);
  return id;
}

BoostProcess launch(const Path& program, const Strings& arguments, int input, int output) {
  const pid_t id = spawn(program, arguments, input, output);
  try {
    return BoostProcess(shared_executor(), id);
  } catch (const boost::system::system_error&) {
    kill(id, SIGKILL);  // The library has not taken it over.
    waitpid(id, nullptr, 0);
    throw SystemError("cannot watch " + program.string() +
                      "; too many files are open (raise `ulimit -n`), or Linux is older than 5.3");
  }
}

}  // namespace

struct Process::Child {
  BoostProcess process;
};

Process::Process(const Path& program, const Strings& arguments, int input, int output)
    : child_(new Child{launch(program, arguments, input, output)}) {}

// The library would kill it, and a supervisor must be left to clean up.
Process::~Process() {
  wait();
}

int Process::wait() {
  if (!child_) return 0;
  boost::system::error_code error;
  child_->process.wait(error);
  const int status = child_->process.native_exit_code();  // exit_code() confuses it with a signal
  detach();  // or the library would look for its id again, which another child may have by then
  return !error && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool Process::has_ended() {
  boost::system::error_code error;
  if (child_ && !child_->process.running(error)) detach();
  return !child_;
}

void Process::kill() {
  if (child_) ::kill(child_->process.id(), SIGKILL);
  wait();
}

void Process::detach() {
  if (child_) child_->process.detach();
  child_.reset();
}

std::optional<std::string> capture_output(const Path& program, const Strings& arguments) {
  Fd output = memory_file();  // unlike a pipe, not held open by a daemon that the program leaves
  try {
    if (Process(program, arguments, -1, output.get()).wait() != 0) return std::nullopt;
  } catch (const SystemError&) {
    return std::nullopt;
  }
  return Blob(std::move(output)).text();
}

Paths find_programs(const std::string& name, const Paths& preferred) {
  const char* variable = std::getenv("PATH");
  Paths folders = preferred;
  for (const std::string_view folder : split(variable != nullptr ? variable : "/usr/bin", ':')) {
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  Paths programs;
  for (const Path& folder : folders) {
    // One folder at a time, because the library stops at the first that it finds.
    const Path place = folder / name;
    const Strings only_there = {"PATH=" + place.parent_path().string()};
    const auto found =
        boost::process::v2::environment::find_executable(place.filename().string(), only_there);
    if (!found.empty()) programs.push_back(place);
  }
  return programs;
}

}  // namespace judge

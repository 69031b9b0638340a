#include "sandbox/process.h"

#include <fcntl.h>

// Boost 1.81 uses std::exchange without including it.
// clang-format off
#include <utility>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
// clang-format on
#include <mutex>

#include "base/error.h"

namespace judge {

namespace bp = boost::process::v2;

struct Process::Handle {
  boost::asio::io_context context;
  std::optional<bp::process> process;
};

Process::Process(const Path& program, const Strings& arguments, int input, int output)
    : handle_(std::make_unique<Handle>()) {
  const Fd null(open("/dev/null", O_RDWR | O_CLOEXEC));
  // The launcher's error pipe is briefly inheritable, so two launches must not overlap.
  static std::mutex launching;
  const std::lock_guard lock(launching);
  boost::system::error_code error;
  bp::process started = bp::default_process_launcher()(
      handle_->context.get_executor(), error, program.string(), arguments,
      bp::process_stdio{input < 0 ? null.get() : input, output < 0 ? null.get() : output,
                        null.get()});
  if (error) throw_system_error("start " + program.string(), error.value());
  handle_->process.emplace(std::move(started));
}

Process::~Process() {
  wait();
}

int Process::wait() {
  if (!handle_->process) return 0;
  boost::system::error_code error;
  int exit_code = 0;
  do {
    error.clear();
    exit_code = handle_->process->wait(error);
  } while (error.value() == EINTR);
  detach();
  return error ? -1 : exit_code;
}

void Process::detach() {
  handle_->process->detach();
  handle_->process.reset();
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

#include "base/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "base/error.h"

namespace judge {
namespace {

// A signal handler can reach only process-wide state.
std::atomic<bool> interrupted = false;
std::atomic<bool> asked_to_finish = false;
std::atomic<int> event = -1;

void on_signal(int /*signal*/) {
  const int saved_errno = errno;
  interrupted = true;
  eventfd_write(event, 1);
  errno = saved_errno;
}

void on_terminate(int signal) {
  if (asked_to_finish.exchange(true)) on_signal(signal);
}

}  // namespace

void catch_interrupts() {
  event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (event < 0) throw_system_error("create an eventfd");
  struct sigaction action = {};
  action.sa_handler = on_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangup = {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // honours nohup
}

void finish_on_terminate() {
  struct sigaction action = {};
  action.sa_handler = on_terminate;
  action.sa_flags = SA_RESTART;
  sigaction(SIGTERM, &action, nullptr);
}

bool is_asked_to_finish() {
  return asked_to_finish;
}

int interrupt_fd() {
  return event;
}

bool is_interrupted() {
  return interrupted;
}

void throw_if_interrupted() {
  if (interrupted) throw Interrupted();
}

}  // namespace judge

#include "sandbox/supervisor/allocations.h"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include "sandbox/keyed_call.h"
#include "sandbox/supervisor/call_filter.h"
#include "sandbox/supervisor/system.h"

namespace judge::supervisor {
namespace {

// Asks for the same untouched mapping. PROT_WRITE alone keeps the filter from reporting this one.
bool kernel_would_refuse(std::uint64_t bytes, int flags) {
  void* trial = mmap(nullptr, bytes, PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | (flags & MAP_NORESERVE), -1, 0);
  if (trial == MAP_FAILED) return true;
  munmap(trial, bytes);
  return false;
}

}  // namespace

// The filter goes on the supervisor, so every child inherits it and one listener serves them all.
AllocationWatch::AllocationWatch(const wire::Setup& setup) {
  if (setup.kind == SandboxKind::kNone) return;
  Bpf reporting = to_bpf(setup.allocation_filter);
  listener_ = Fd(static_cast<int>(install_filter(reporting, SECCOMP_FILTER_FLAG_NEW_LISTENER)));
  if (listener_) return;
  // A process can have only one listener, and some container engines have taken it.
  Bpf refusing = to_bpf(setup.fallback_allocation_filter);
  check(install_filter(refusing, 0), "use seccomp");
}

void AllocationWatch::answer() {
  seccomp_notif request = {};
  if (keyed_call(SYS_ioctl, fd(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
    return;  // its sender has died
  const std::uint64_t bytes = request.data.args[1];
  const auto flags = static_cast<int>(request.data.args[3]);
  if (kernel_would_refuse(bytes, flags)) {
    saw_refusal_ = true;
  } else if ((flags & MAP_SHARED) != 0) {
    shared_bytes_ += bytes;
  }
  seccomp_notif_resp response = {.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  keyed_call(SYS_ioctl, fd(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void AllocationWatch::reset() {
  shared_bytes_ = 0;
  saw_refusal_ = false;
}

}  // namespace judge::supervisor

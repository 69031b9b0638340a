#include "sandbox/supervisor/call_filter.h"

#include <linux/seccomp.h>
#include <sys/random.h>

#include <bit>

#include "sandbox/keyed_call.h"
#include "sandbox/supervisor/system.h"

namespace judge::supervisor {
namespace {

// Adds the instructions that allow a call if this argument of it is the key, and else go on.
void allow_if_keyed(std::size_t argument, Bpf& bpf) {
  const auto halves = std::bit_cast<std::array<std::uint32_t, 2>>(call_key);
  const auto place = static_cast<std::uint32_t>(offsetof(seccomp_data, args) + 8 * argument);
  bpf.insert(bpf.end(), {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, place),
                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, halves[0], 0, 3),
                         BPF_STMT(BPF_LD | BPF_W | BPF_ABS, place + 4),
                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, halves[1], 0, 1),
                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)});
}

void adapt_to_supervisor(Bpf& bpf) {
  constexpr std::uint32_t kSupervisorPid = 1;
  for (std::size_t i = 0, size = bpf.size(); i < size; ++i) {
    const sock_filter step = bpf[i];
    if (step.code == (BPF_JMP | BPF_JEQ | BPF_K) && step.k == wire::kOwnPidPlaceholder) {
      bpf[i] = BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kSupervisorPid, step.jt, step.jf);
    } else if (step.code == (BPF_RET | BPF_K) &&
               (step.k & SECCOMP_RET_ACTION_FULL) == SECCOMP_RET_ERRNO) {
      bpf[i] = BPF_STMT(BPF_JMP | BPF_JA, static_cast<std::uint32_t>(bpf.size() - i - 1));
      allow_if_keyed(5, bpf);
      allow_if_keyed(4, bpf);  // the C library's clone() passes no sixth
      bpf.push_back(step);
    }
  }
}

}  // namespace

Bpf to_bpf(const std::string& bytes) {
  Bpf bpf(bytes.size() / sizeof(sock_filter));
  bytes.copy(reinterpret_cast<char*>(bpf.data()), bpf.size() * sizeof(sock_filter));
  return bpf;
}

long install_filter(Bpf& bpf, unsigned flags) {
  const sock_fprog program = {static_cast<unsigned short>(bpf.size()), bpf.data()};
  // Without SPEC_ALLOW, kernels before 5.16 slow a filtered program down.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                 &program);
}

CallFilter::CallFilter(const wire::Setup& setup) {
  Bpf bpf = to_bpf(setup.call_filter);
  if (setup.kind == SandboxKind::kNamespaces) {
    check(getentropy(&call_key, sizeof call_key), "get random bytes");
    adapt_to_supervisor(bpf);
    check(install_filter(bpf, 0), "filter system calls");
    return;
  }
  for (std::size_t i = 0; i < bpf.size(); ++i) {
    if (bpf[i].k == wire::kOwnPidPlaceholder) own_pid_places_.push_back(i);
  }
  for_each_child_ = std::move(bpf);
}

bool CallFilter::apply_to_child() {
  for (const std::size_t place : own_pid_places_) for_each_child_[place].k = getpid();
  return for_each_child_.empty() || install_filter(for_each_child_, 0) == 0;
}

}  // namespace judge::supervisor

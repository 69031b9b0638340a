#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/wire.h"

namespace judge::supervisor {

using Bpf = std::vector<sock_filter>;

Bpf to_bpf(const std::string& bytes);

// Installs the program on this thread and returns what seccomp() does.
long install_filter(Bpf& bpf, unsigned flags);

// Puts programs under the filter of system calls.
//
// Installing a filter takes as long as running a small program. So in namespaces it is installed
// once, on the supervisor, and inherited. There a call that it would refuse is allowed if it
// carries the supervisor's random key, and "its own process id" becomes any but the supervisor's,
// as no others can be named. Landlock has no such walls behind the filter, so each program gets its
// own.
class CallFilter {
 public:
  explicit CallFilter(const wire::Setup& setup);

  // Runs in the child between vfork and exec.
  bool apply_to_child();

 private:
  Bpf for_each_child_;
  std::vector<std::size_t> own_pid_places_;
};

}  // namespace judge::supervisor

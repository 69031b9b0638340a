#pragma once

#include <string>

// Seccomp filters, as BPF programs for the supervisor to install.
namespace judge {

// Allows only the system calls that cannot reach beyond the jail.
const std::string& call_filter(bool may_start_processes);

// Reports to the supervisor the mappings that resident size would not show: shared anonymous ones,
// and huge ones that the kernel may refuse.
const std::string& allocation_filter();

// For kernels that cannot report: refuses shared anonymous mappings.
const std::string& fallback_allocation_filter();

}  // namespace judge

#pragma once

#include <cstdint>
#include <string>

namespace judge {

struct Machine {
  int cores = 1;                         // that this process may use
  std::uint64_t free_memory_bytes = 0;   // that it could take without swapping
  std::uint64_t total_memory_bytes = 0;  // with swap: the most that one allocation is granted
};

Machine this_machine();
std::string host_name();

// How many programs that each may fill `bytes_each` can run at once: at least one.
int default_jobs(const Machine& machine, std::uint64_t bytes_each);

}  // namespace judge

#include "base/machine.h"

#include <sched.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>

#include "base/units.h"

namespace judge {
namespace {

// The number after the word `key` in a file of the kernel's, or with no key its first word.
std::optional<std::uint64_t> read_number(const char* path, const std::string& key = "") {
  std::ifstream file(path);
  for (std::string word; word != key && file >> word;) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

}  // namespace

Machine this_machine() {
  Machine machine;
  cpu_set_t allowed;
  machine.cores =
      sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : get_nprocs();

  struct sysinfo info = {};
  sysinfo(&info);
  machine.total_memory_bytes = std::uint64_t{info.totalram + info.totalswap} * info.mem_unit;
  const auto available_kib = read_number("/proc/meminfo", "MemAvailable:");
  machine.free_memory_bytes =
      available_kib ? *available_kib * kKiB : std::uint64_t{info.freeram} * info.mem_unit;

  // In a container, /proc/meminfo describes the host.
  if (const auto cap = read_number("/sys/fs/cgroup/memory.max")) {
    const std::uint64_t used = read_number("/sys/fs/cgroup/memory.stat", "anon").value_or(0);
    machine.free_memory_bytes = std::min(machine.free_memory_bytes, *cap - std::min(*cap, used));
  }
  return machine;
}

std::string host_name() {
  char name[256] = "";
  gethostname(name, sizeof name - 1);
  return name;
}

int default_jobs(const Machine& machine, std::uint64_t bytes_each) {
  const std::uint64_t spendable = machine.free_memory_bytes / 4 * 3;  // the desktop needs the rest
  return static_cast<int>(std::clamp<std::uint64_t>(spendable / bytes_each, 1, machine.cores));
}

}  // namespace judge

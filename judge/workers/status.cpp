#include "workers/status.h"

#include <fmt/format.h>

#include <random>

#include "base/hash.h"

namespace judge {

std::string this_release() {
  constexpr int kProtocol = 1;
  return fmt::format("{}, protocol {}", JUDGE_VERSION, kProtocol);
}

std::string new_run_id() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

bool WorkerStatus::takes(const Strings& needed) const {
  return std::ranges::all_of(needed, [&](const std::string& id) { return languages.contains(id); });
}

std::string WorkerStatus::pool() const {
  std::string text = release;
  for (const auto& [id, installed] : languages) text += ' ' + id + installed.definition;
  return Hasher().add(text).hex();
}

std::string job_name(const std::string& server, std::uint64_t ticket) {
  return fmt::format("{}/{}", server, ticket);
}

const Strings& worker_mode_names() {
  static const Strings names = {"active", "drained", "disabled"};
  return names;
}

}  // namespace judge

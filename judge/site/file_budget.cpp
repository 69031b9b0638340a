#include "site/file_budget.h"

#include "hosting/database.h"
#include "http/capacity.h"

namespace judge {
namespace {

constexpr std::uint64_t kDatabaseFiles = 2 * Database::kConnections + 3;  // with logs and indexes
constexpr std::uint64_t kRequestFiles = 9;  // a page, statement or upload on each of the threads
constexpr std::uint64_t kSetupFiles = 12;   // building checkers and head starts beside the workers

// Sources, three programs, a test's input, answer and output, their copies, and a cache entry.
constexpr std::uint64_t kJobFiles = 12;
constexpr std::uint64_t kRunningJailFiles = 6;  // its socket, its process, and two pipes
constexpr std::uint64_t kWarmJailFiles = 3;     // its socket, its process, and its program
constexpr std::uint64_t kWarmJails = 4;         // that the sandbox keeps for each worker

}  // namespace

std::uint64_t files_for_contest(int workers, int jails) {
  return kDatabaseFiles + kRequestFiles + kSetupFiles +
         workers * (kJobFiles + jails * kRunningJailFiles + kWarmJails * kWarmJailFiles);
}

int workers_within_file_limit(int wanted, int jails) {
  while (wanted > 1 && files_for_contest(wanted, jails) > http::open_file_limit() / 2) --wanted;
  return wanted;
}

}  // namespace judge

#pragma once

#include <chrono>
#include <map>

#include "base/text.h"

// What servers and workers say of themselves, in the broker's key-value bucket.
namespace judge {

using SteadyTime = std::chrono::steady_clock::time_point;

// Each renews its entry, and marks progress on its jobs, this often. The broker forgets an entry
// before it redelivers a job, so that a server knows by then whether the job's worker has died.
inline constexpr std::chrono::seconds kBeatInterval{2};
inline constexpr std::chrono::seconds kEntryLife{8};
inline constexpr std::chrono::seconds kRedeliveryTime{12};

// The worker's name in what the server's own machine has judged.
inline constexpr const char* kLocalWorker = "local";

// The version and the protocol's number. Only those of one release work together, since another
// might give another verdict.
std::string this_release();

std::string new_run_id();  // names one process, from its start to its end

struct InstalledLanguage {
  std::string version;     // as its compiler says
  std::string definition;  // see LanguageRules
  std::string identity;    // of its installation
};

struct WorkerStatus {
  std::string name;
  std::string release;
  std::string sandbox;
  int slots = 0;       // none while it has withdrawn, or is finishing
  double work_ms = 0;  // for the fixed piece of work
  std::map<std::string, InstalledLanguage> languages;  // whose self-tests pass
  Strings faults;                                      // why it takes less than it could
  Strings tasks;                                       // the digests of those at hand
  std::map<std::string, std::string> task_faults;      // by digest
  Strings in_hand;                                     // see job_name()
  std::uint64_t beat = 0;                              // counts its statuses
  bool is_finishing = false;
  bool has_left = false;

  bool takes(const Strings& needed) const;

  // Workers with the same languages, settings and release share a queue.
  std::string pool() const;
};

struct TaskOffer {
  std::string digest;
  std::string problem;
  std::uint64_t bytes = 0;
};

struct ServerStatus {
  std::string name;
  std::string release;
  std::vector<TaskOffer> tasks;
  Strings languages;
  Strings refused;  // the names of workers that are to take none of its jobs
  bool has_left = false;
};

std::string job_name(const std::string& server, std::uint64_t ticket);

// A drained worker finishes what it has. A disabled one's reports are thrown away too.
enum class WorkerMode { kActive, kDrained, kDisabled };
using WorkerModes = std::map<std::string, WorkerMode>;  // by name

const Strings& worker_mode_names();

}  // namespace judge

#include "workers/fairness.h"

#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <random>

#include "base/limits.h"

namespace judge {
namespace {

double thread_milliseconds() {
  timespec time = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

// What contestants' programs do: sorting, remainders, and jumping about in an array.
std::uint32_t fixed_work(std::vector<std::uint32_t>& numbers) {
  constexpr std::uint64_t kPrime = 1'000'000'007;
  std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): it is to be the same everywhere
  for (std::uint32_t& number : numbers) number = static_cast<std::uint32_t>(random());
  std::sort(numbers.begin(), numbers.end());
  std::uint64_t sum = 1;
  for (std::size_t step = 0; step < 4 * numbers.size(); ++step)
    sum = (sum * numbers[sum % numbers.size()] + step) % kPrime;
  return static_cast<std::uint32_t>(sum);
}

void compare_speeds(const std::vector<const WorkerStatus*>& machines,
                    std::vector<WorkerWarning>& warnings) {
  const double usual = usual_work_ms(machines);
  for (const WorkerStatus* each : machines) {
    const double ratio = each->work_ms / usual;
    if (each->work_ms <= 0 || std::abs(ratio - 1) <= limits::kSpeedTolerance) continue;
    warnings.push_back({.kind = "speed",
                        .worker = each->name,
                        .message = fmt::format(
                            "{} takes {:.0f}% {} time than usual for the same work, so its time "
                            "limits differ; drain it, and rejudge its work",
                            each->name, 100 * std::abs(ratio - 1), ratio > 1 ? "more" : "less"),
                        .found = fmt::format("{:.1f}", each->work_ms),
                        .usual = fmt::format("{:.1f}", usual)});
  }
}

// The first machine whose compiler is the commonest.
const WorkerStatus& commonest(const std::vector<const WorkerStatus*>& machines,
                              const std::string& language) {
  std::map<std::string_view, int> counts;
  const auto count = [&](const WorkerStatus* each) -> int& {
    return counts[each->languages.at(language).version];
  };
  for (const WorkerStatus* each : machines) ++count(each);
  return **std::ranges::max_element(machines, {}, count);
}

void compare_language(std::vector<const WorkerStatus*> machines, const std::string& id,
                      std::vector<WorkerWarning>& warnings) {
  std::erase_if(machines, [&](const WorkerStatus* each) { return !each->takes({id}); });
  if (machines.empty()) return;
  const WorkerStatus& by_version = commonest(machines, id);
  const std::string& usual = by_version.languages.at(id).version;
  for (const WorkerStatus* each : machines) {
    const InstalledLanguage& own = each->languages.at(id);
    if (own.version != usual) {
      warnings.push_back({"compiler", each->name,
                          fmt::format("{} has '{}' for {}, where {} has '{}'; install the same "
                                      "version, or drain it",
                                      each->name, own.version, id, by_version.name, usual),
                          id, own.version, usual});
    }
  }
}

}  // namespace

double time_fixed_work() {
  constexpr int kRounds = 15;  // The best counts, since other programs only ever add time.
  std::vector<std::uint32_t> numbers(1 << 17);
  double best = HUGE_VAL;
  for (int round = 0; round < kRounds; ++round) {
    const double start = thread_milliseconds();
    [[maybe_unused]] const volatile std::uint32_t kept = fixed_work(numbers);
    best = std::min(best, thread_milliseconds() - start);
  }
  return best;
}

double usual_work_ms(const std::vector<const WorkerStatus*>& machines) {
  std::vector<double> times;
  for (const WorkerStatus* each : machines) {
    if (each->work_ms > 0) times.push_back(each->work_ms);
  }
  std::ranges::sort(times);
  return times.empty() ? 0 : times[(times.size() - 1) / 2];
}

std::vector<WorkerWarning> compare_machines(const std::vector<const WorkerStatus*>& machines,
                                            const Strings& languages) {
  std::vector<WorkerWarning> warnings;
  compare_speeds(machines, warnings);
  for (const std::string& id : languages) compare_language(machines, id, warnings);
  for (const WorkerStatus* each : machines) {
    if (each->sandbox != "none" || each->name == kLocalWorker) continue;
    warnings.push_back({"sandbox", each->name,
                        each->name + " has no sandbox, so a submission there can read every test; "
                                     "start it without --sandbox none"});
  }
  return warnings;
}

}  // namespace judge

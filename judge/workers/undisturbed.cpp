#include "workers/undisturbed.h"

#include <thread>

#include "base/interrupt.h"
#include "jobs/judge_job.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Runtimes such as Java's catch the signal, and exit with 128 more than its number.
bool speaks_of_sigterm(const Report& report) {
  const auto speaks = [](const std::string& message) {
    return mentions_any(message, {"signal 15", "code 143"});
  };
  if (report.trial) return report.trial->failure && speaks(report.trial->failure->message);
  return speaks(report.fault) || std::ranges::any_of(report.tests(), [&](const TestResult* test) {
           return speaks(test->outcome.message);
         });
}

bool has_passed_all(const Report& report) {
  return !report.trial && report.verdict == Verdict::kAC &&
         std::ranges::all_of(report.tests(), [](const TestResult* test) {
           return test->outcome.verdict == Verdict::kAC;
         });
}

}  // namespace

Report judge_undisturbed(const Job& job, const Executor& executor) {
  constexpr auto kSignalsLag = 1s;  // It may reach the program before it reaches us.
  for (bool had_come = false;; had_come = true) {
    const auto has_come = [&] { return is_asked_to_finish() != had_come || is_interrupted(); };
    Report report = judge_or_blame(job, executor);
    const auto end =
        std::chrono::steady_clock::now() + (speaks_of_sigterm(report) ? kSignalsLag : 0s);
    while (!has_come() && std::chrono::steady_clock::now() < end) std::this_thread::sleep_for(10ms);
    throw_if_interrupted();
    if (!has_come() || has_passed_all(report)) return report;
  }
}

}  // namespace judge

#include "hosting/submissions.h"

#include <cmath>

#include "workers/status.h"

namespace judge {

double rounded(double score) {
  constexpr double kSteps = 1e6;
  return std::round(score * kSteps) / kSteps;
}

std::vector<Run> runs_of(const Report& report) {
  std::vector<Run> runs;
  int ordinal = 0;
  for (const GroupResult& group : report.groups) {
    for (const TestResult& test : group.tests) {
      ++ordinal;
      if (test.outcome.verdict == Verdict::kSkip) continue;
      runs.push_back({ordinal, static_cast<int>(std::lround(to_milliseconds(test.cpu_time))),
                      test.outcome.verdict, group.is_public});
    }
  }
  return runs;
}

void Judgement::summarize(const Report& report) {
  result = {report.verdict, report.score, report.max_score};
  for (const GroupResult& group : report.groups) {
    if (group.is_subtask)
      result.subtask_scores[{group.name, rounded(group.max_score)}] = group.score;
  }
  samples = Samples::kNone;
  for (const Run& run : runs_of(report)) {
    if (run.is_public && run.verdict != Verdict::kJE)
      samples =
          std::max(samples, run.verdict == Verdict::kAC ? Samples::kPassed : Samples::kFailed);
  }
  task = report.task;
  worker = report.worker.empty() ? kLocalWorker : report.worker;
  is_cut_short = report.fail_fast && report.compile.ok && report.verdict != Verdict::kAC;
  is_machine_fault = report.is_machine_fault;
}

}  // namespace judge

#include <cmath>
#include <fstream>

#include "contest/settings.h"
#include "course/settings.h"
#include "fuzz/targets.h"
#include "model/summary.h"
#include "model/tally.h"
#include "package/load.h"
#include "package/statement.h"
#include "store/cache.h"

namespace judge::fuzz {
namespace {

// Each file starts with a line "=== NAME".
Path unpack_bundle(const std::string& bytes) {
  Path folder = fresh_path("package");
  fs::create_directory(folder);
  std::ofstream file;
  for (const std::string_view line : split(bytes, '\n')) {
    if (!line.starts_with("=== ")) {
      file << line << '\n';
      continue;
    }
    const Path name = line.substr(4);
    if (name.is_absolute() || mentions(line, "..")) continue;
    std::error_code ignored;
    fs::create_directories((folder / name).parent_path(), ignored);
    file = std::ofstream(folder / name);
  }
  return folder;
}

void score_some_passed(const Problem& problem) {
  const Plan plan = make_plan(problem, {});
  std::vector<TestResult> results(plan.tests.size());
  int count = 0;
  for (TestResult& test : results)
    test.outcome.verdict = ++count % 3 == 0 ? Verdict::kWA : Verdict::kAC;
  Report report;
  Tally::add_up(
      plan, results, [](auto&, const std::vector<Grade>& members, double) { return members[0]; },
      report);
  require(std::isfinite(report.score) && std::isfinite(report.max_score), "a score is no number");
}

}  // namespace

void packages(const std::string& bytes) {
  static Cache cache(fresh_path("cache"), [](const std::string&) {});
  const Path folder = unpack_bundle(bytes);
  may_refuse([&] { read_settings(folder / kSettingsName, {"c", "cpp"}); });
  may_refuse([&] { read_course_settings(folder, built_in_languages()); });
  if (is_file(folder / "languages.yaml"))
    may_refuse([&] { return Languages(folder / "languages.yaml"); });
  may_refuse([&] {
    const Path name = is_file(folder / "set.xml") ? folder / "set.xml:1" : folder;
    Diagnostics faults;
    ProblemLocation location = Library("", "").locate(name, cache);
    location.may_be_prepared = bytes.size() % 2 == 0;
    const Problem problem = load_faulty_problem(location, Purpose::kVerify, faults);
    summarize(problem);
    if (faults.empty() && !problem.groups.empty()) score_some_passed(problem);
    read_statement(problem, "");
    Problem checked = problem;
    warn_of_unshown({}, checked);
  });
}

}  // namespace judge::fuzz

#include "classroom/results.h"

#include <fmt/format.h>

#include <set>

#include "base/hash.h"
#include "model/scoring.h"
#include "report/stored.h"
#include "store/publish.h"

namespace judge {
namespace {

std::string spell_out(const TestRules& rules) {
  const Comparison& comparison = rules.comparison;
  return fmt::format("{} {} {} {} {} {} {} {}", rules.limits.time.count(),
                     rules.limits.memory_bytes, rules.limits.output_bytes,
                     static_cast<int>(comparison.mode), comparison.absolute_tolerance.value_or(-1),
                     comparison.relative_tolerance.value_or(-1), comparison.ignore_case,
                     join(rules.jury_arguments, "\n"));
}

}  // namespace

ProblemStamp stamp_problem(const Plan& plan, const Jury& jury) {
  const Problem& problem = *plan.problem;
  Hasher rules;
  rules.add(spell_out({problem.limits, problem.comparison}))
      .add(problem.output_only ? "outputs" : "");
  rules.add(fmt::format("{} {}", problem.passes, problem.is_pass_fail))
      .add(problem.id)
      .add(problem.input_file)
      .add(problem.output_file);
  for (const std::optional<JuryTool>& tool : {jury.checker, jury.interactor}) {
    rules.add(tool ? std::to_string(static_cast<int>(tool->protocol)) : "");
    if (tool) rules.add(to_blobs(tool->program.source->files)).add(join(tool->arguments, "\n"));
  }
  ProblemStamp stamp{rules.hex()};

  Hasher whole;
  for (const PlannedGroup& planned : plan.groups) {
    const Group& group = *planned.group;
    whole
        .add(fmt::format("{} {} {}", group_points(problem, group), static_cast<int>(group.scoring),
                         group.is_public))
        .add(group.name)
        .add(join(group.needs, "/"));
    // Only a setter's program can make a verdict depend on a test's points.
    const std::string points =
        jury.checker || jury.interactor ? fmt::format("{}", test_points(problem, group)) : "";
    for (const Test* test : planned.tests) {
      stamp.tests.push_back(Hasher()
                                .add(test->name)
                                .add(points)
                                .add(fmt::format("{}", test->weight))
                                .add(test->rules ? spell_out(*test->rules) : "")
                                .add(Blob::open(test->input))
                                .add(test->answer.empty() ? Blob() : Blob::open(test->answer))
                                .hex());
      whole.add(stamp.tests.back());
    }
  }
  stamp.whole = whole.hex();
  return stamp;
}

// Four lines: the problem's stamp, its tests', whether it was diagnosed, and the report.
std::optional<StoredResult> ResultStore::load(const std::string& key) const try {
  if (!is_file(folder_ / key)) return std::nullopt;
  const std::string text = Blob::open(folder_ / key).text();
  const std::vector<std::string_view> lines = split_lines(text);
  if (lines.size() != 4) return std::nullopt;
  StoredResult result{restore_report(lines[3]), std::string(lines[0]), {}, lines[2] == "diagnosed"};
  for (const std::string_view hash : split(lines[1], ' ')) result.tests.emplace_back(hash);
  return result;
} catch (const InputError&) {
  return std::nullopt;
}

void ResultStore::save(const std::string& key, const StoredResult& result) const {
  publish_file(folder_ / key,
               {Blob::of(fmt::format("{}\n{}\n{}\n{}\n", result.whole, join(result.tests, " "),
                                     result.is_diagnosed ? "diagnosed" : "judged",
                                     store_report(result.report)))},
               0600);
}

Report ResultStore::report_of(const Mark& work) const {
  std::optional<StoredResult> result = load(work.result_key);
  if (!result)
    throw SystemError(
        fmt::format("a result has gone from {}; run the command again", folder_.string()));
  result->report.source = work.main->path;
  return std::move(result->report);
}

void ResultStore::remove_unused(const Gradebook& book) const {
  std::set<std::string> used;
  for (const Student& student : book.students) {
    for (const Mark& work : student.marks) used.insert(work.result_key);
  }
  for (const Path& file : list_folder(folder_)) {
    std::error_code ignored;
    if (!used.contains(file.filename())) fs::remove_all(file, ignored);
  }
}

}  // namespace judge

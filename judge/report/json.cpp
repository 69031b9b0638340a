#include "report/json.h"

#include "report/json_values.h"

namespace judge {
namespace {

json::object limits_object(const Limits& limits) {
  return {{"time_ms", to_milliseconds(limits.time)},
          {"memory_kib", limits.memory_bytes / kKiB},
          {"output_kib", limits.output_bytes / kKiB}};
}

json::object changes_object(const Changes& changes) {
  return {
      {"problem", json_text(changes.problem)},
      {"created", array_of(changes.created, json_text)},
      {"changed", array_of(changes.changed, json_text)},
      {"removed", array_of(changes.removed, json_text)},
      {"unchanged", changes.unchanged},
      {"kept", array_of(changes.kept, json_text)},
      {"differences", array_of(changes.answers, [](const ChangedAnswer& each) {
         return json::object{{"file", json_text(each.file)}, {"message", json_text(each.message)}};
       })}};
}

void add_objective(Objective objective, json::object& object) {
  if (objective != Objective::kPoints)
    object["objective"] = objective == Objective::kLowest ? "min" : "max";
}

json::object summary_object(const ProblemSummary& problem) {
  json::object object = {{"id", json_text(problem.id)}};
  if (!problem.fault.empty()) {
    object["error"] = json_text(problem.fault);
    return object;
  }
  object["title"] = json_text(problem.title);
  object["limits"] = limits_object(problem.limits);
  object["tests"] = problem.tests;
  object["max_score"] = problem.points;
  add_objective(problem.objective, object);
  object["groups"] = array_of(problem.groups, [](const auto& group) {
    json::object entry = {{"name", json_text(group.name)},
                          {"tests", group.tests},
                          {"max_score", group.points},
                          {"optional", group.is_optional}};
    if (!group.includes.empty()) entry["includes"] = array_of(group.includes, json_text);
    return entry;
  });
  return object;
}

json::object finding_object(const Finding& finding) {
  constexpr const char* kStatusNames[] = {"ok", "absent", "failed"};
  return {{"name", json_text(finding.name)},
          {"status", kStatusNames[static_cast<int>(finding.status)]},
          {"detail", json_text(finding.detail)}};
}

}  // namespace

json::object sample_object(const ShownSample& sample) {
  json::object object = {{"name", json_text(sample.name)},
                         {"input", json_text(sample.input)},
                         {"answer", json_text(sample.output)},
                         {"cut", sample.is_cut}};
  if (!sample.transcript.empty()) object["transcript"] = json_text(sample.transcript);
  return object;
}

json::object check_object(const Report& report) {
  json::object object = {{"problem", json_text(report.problem)},
                         {"source", json_text(report.source)},
                         {"language", json_text(report.language)},
                         {"verdict", verdict_code(report.verdict)},
                         {"score", report.score},
                         {"max_score", report.max_score},
                         {"partial", report.is_partial},
                         {"sandbox", report.sandbox},
                         {"limits", limits_object(report.limits)},
                         {"time_factor", report.time_factor},
                         {"compile", json::object{{"ok", report.compile.ok},
                                                  {"cached", report.compile.cached},
                                                  {"log", json_text(report.compile.log)}}},
                         {"groups", array_of(report.groups, group_object)}};
  json::array& tests = object["tests"].emplace_array();
  for (const GroupResult& group : report.groups) {
    for (const TestResult& test : group.tests) tests.emplace_back(test_object(test));
  }
  object["hints"] = array_of(report.hints, hint_object);
  add_objective(report.objective, object);
  if (report.grader_verdict) object["grader_verdict"] = verdict_code(*report.grader_verdict);
  if (!report.fault.empty()) object["fault"] = json_text(report.fault);
  if (!report.task.empty()) {
    object["task"] = report.task;
    object["toolchain"] = report.toolchain;
    if (!report.worker.empty()) object["worker"] = json_text(report.worker);
  }
  return object;
}

std::string check_json(const Report& report) {
  return json_document(check_object(report));
}

std::string regen_json(const std::vector<Changes>& problems, const std::string& error) {
  json::object object;
  if (!error.empty()) object["error"] = json_text(error);
  object["problems"] = array_of(problems, changes_object);
  return json_document(std::move(object));
}

std::string list_json(const std::vector<ProblemSummary>& problems) {
  return json_document({{"problems", array_of(problems, summary_object)}});
}

std::string show_json(const ShownProblem& shown) {
  json::object object = summary_object(shown.summary);
  object["statement"] = json_text(shown.statement);
  object["samples"] = array_of(shown.samples, sample_object);
  object["attachments"] = array_of(shown.attachments, json_text);
  return json_document(std::move(object));
}

std::string compare_json(const Outcome& outcome) {
  return json_document({{"equal", outcome.verdict == Verdict::kAC},
                        {"verdict", verdict_code(outcome.verdict)},
                        {"message", json_text(outcome.message)}});
}

std::string doctor_json(const std::vector<FindingSection>& sections, const std::string& sandbox,
                        bool ok) {
  const auto section_object = [](const FindingSection& section) {
    return json::object{{"title", section.title},
                        {"findings", array_of(section.findings, finding_object)}};
  };
  return json_document({{"ok", ok},
                        {"sandbox", sandbox.empty() ? nullptr : json_text(sandbox)},
                        {"sections", array_of(sections, section_object)}});
}

std::string version_json(const std::string& version) {
  return json_document({{"version", version}});
}

std::string error_json(const std::string& message) {
  return json_document({{"error", json_text(message)}});
}

std::string with_warnings(std::string document, const Diagnostics& warnings) {
  const json::array array = array_of(warnings, [](const Diagnostic& each) {
    return json::object{{"file", json_text(each.file)},
                        {"line", each.line > 0 ? json::value(each.line) : nullptr},
                        {"message", json_text(each.message)}};
  });
  document.insert(document.rfind('}'), ", \"warnings\": " + to_json(array));
  return document;
}

}  // namespace judge

#include "report/json.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

namespace judge {
namespace {

namespace json = boost::json;

constexpr int kFormat = 1;

json::value text(std::string_view bytes) {
  return json::string(valid_utf8(bytes));
}

template <typename Items, typename Convert>
json::array array_of(const Items& items, Convert convert) {
  json::array array;
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

// Boost.JSON would write 95 as 9.5E1, which people and shell scripts read badly.
void write(const json::value& value, std::string& out) {
  const char* separator = "";
  if (const json::object* object = value.if_object()) {
    out += '{';
    for (const auto& [key, member] : *object) {
      out.append(std::exchange(separator, ", ")).append(json::serialize(key)).append(": ");
      write(member, out);
    }
    out += '}';
  } else if (const json::array* array = value.if_array()) {
    out += '[';
    for (const json::value& item : *array) write(item, out.append(std::exchange(separator, ", ")));
    out += ']';
  } else {
    out += value.is_double() ? fmt::format("{}", value.get_double()) : json::serialize(value);
  }
}

std::string document(json::object members) {
  json::object whole = {{"format", kFormat}};
  for (auto& member : members) whole[member.key()] = std::move(member.value());
  std::string out;
  write(json::value(std::move(whole)), out);
  return out + '\n';
}

json::object limits_object(const Limits& limits) {
  return {{"time_ms", to_milliseconds(limits.time)},
          {"memory_kib", limits.memory_bytes / kKiB},
          {"output_kib", limits.output_bytes / kKiB}};
}

json::object test_object(const TestResult& test) {
  return {{"name", text(test.name)},
          {"verdict", verdict_code(test.outcome.verdict)},
          {"cpu_ms", to_milliseconds(test.cpu_time)},
          {"wall_ms", to_milliseconds(test.wall_time)},
          {"memory_kib", test.memory_bytes / kKiB},
          {"message", text(test.outcome.message)}};
}

json::object group_object(const GroupResult& group) {
  return {{"name", text(group.name)},
          {"verdict", verdict_code(group.verdict)},
          {"score", group.score},
          {"max_score", group.max_score}};
}

json::object hint_object(const Hint& hint) {
  return {{"message", text(hint.message)},
          {"line", hint.line > 0 ? json::value(hint.line) : nullptr}};
}

json::object changes_object(const Changes& changes) {
  return {{"problem", text(changes.problem)},
          {"created", array_of(changes.created, text)},
          {"changed", array_of(changes.changed, text)},
          {"removed", array_of(changes.removed, text)},
          {"unchanged", changes.unchanged}};
}

json::object summary_object(const ProblemSummary& problem) {
  json::object object = {{"id", text(problem.id)}};
  if (!problem.fault.empty()) {
    object["error"] = text(problem.fault);
    return object;
  }
  object["title"] = text(problem.title);
  object["limits"] = limits_object(problem.limits);
  object["tests"] = problem.tests;
  object["max_score"] = problem.points;
  object["groups"] = array_of(problem.groups, [](const auto& group) {
    return json::object{{"name", text(group.name)},
                        {"tests", group.tests},
                        {"max_score", group.points},
                        {"optional", group.is_optional}};
  });
  return object;
}

json::object finding_object(const Finding& finding) {
  constexpr const char* kStatusNames[] = {"ok", "absent", "failed"};
  return {{"name", text(finding.name)},
          {"status", kStatusNames[static_cast<int>(finding.status)]},
          {"detail", text(finding.detail)}};
}

}  // namespace

std::string check_json(const Report& report) {
  json::object object = {{"problem", text(report.problem)},
                         {"source", text(report.source)},
                         {"language", text(report.language)},
                         {"verdict", verdict_code(report.verdict)},
                         {"score", report.score},
                         {"max_score", report.max_score},
                         {"partial", report.is_partial},
                         {"sandbox", report.sandbox},
                         {"limits", limits_object(report.limits)},
                         {"time_factor", report.time_factor},
                         {"compile", json::object{{"ok", report.compile.ok},
                                                  {"cached", report.compile.cached},
                                                  {"log", text(report.compile.log)}}},
                         {"groups", array_of(report.groups, group_object)}};
  json::array& tests = object["tests"].emplace_array();
  for (const GroupResult& group : report.groups) {
    for (const TestResult& test : group.tests) tests.emplace_back(test_object(test));
  }
  object["hints"] = array_of(report.hints, hint_object);
  return document(std::move(object));
}

std::string regen_json(const std::vector<Changes>& problems, const std::string& error) {
  json::object object;
  if (!error.empty()) object["error"] = text(error);
  object["problems"] = array_of(problems, changes_object);
  return document(std::move(object));
}

std::string list_json(const std::vector<ProblemSummary>& problems) {
  return document({{"problems", array_of(problems, summary_object)}});
}

std::string show_json(const ProblemSummary& problem, const std::string& statement) {
  json::object object = summary_object(problem);
  object["statement"] = text(statement);
  return document(std::move(object));
}

std::string compare_json(const Outcome& outcome) {
  return document({{"equal", outcome.verdict == Verdict::kAC},
                   {"verdict", verdict_code(outcome.verdict)},
                   {"message", text(outcome.message)}});
}

std::string doctor_json(const std::vector<FindingSection>& sections, const std::string& sandbox,
                        bool ok) {
  const auto section_object = [](const FindingSection& section) {
    return json::object{{"title", section.title},
                        {"findings", array_of(section.findings, finding_object)}};
  };
  return document({{"ok", ok},
                   {"sandbox", sandbox.empty() ? nullptr : text(sandbox)},
                   {"sections", array_of(sections, section_object)}});
}

std::string version_json(const std::string& version) {
  return document({{"version", version}});
}

std::string error_json(const std::string& message) {
  return document({{"error", text(message)}});
}

}  // namespace judge

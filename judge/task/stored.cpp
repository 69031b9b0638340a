#include "task/stored.h"

#include "task/codec.h"

namespace judge {

// Members are stored under their names, so renaming one takes a new format and a step in upgrade().
JUDGE_DESCRIBE(Hint, (message, line, file, code, test, discreet, key, arguments))
JUDGE_DESCRIBE(DiffRow, (line, expected, output, differs))
JUDGE_DESCRIBE(Preview, (text, is_cut))
JUDGE_DESCRIBE(PassageLine, (text, bytes_before, bytes_after))
JUDGE_DESCRIBE(Passage,
               (first_line, lines, line_count, bytes, lacks_last_break, marked_line, marked_byte))
BOOST_DESCRIBE_ENUM(Basis, kUnknown, kAnswer, kChecker, kPattern, kInteractor, kPass, kFunction)
JUDGE_DESCRIBE(FailureDetails,
               (input, expected_line, output_line, rows, errors, basis, answer_passage,
                output_passage, output_file, whole_output, test_digest, conversation),
               is_conversation_open, has_only_conversation)
JUDGE_DESCRIBE(Outcome, (verdict, message, partial_credit, is_machine_fault, score, team_message,
                         beats_answer))
JUDGE_DESCRIBE(Nearness, (by_tokens, by_any_case, by_numbers, ends_in_numbers, other_words))
JUDGE_DESCRIBE(TestResult, (name, outcome, cpu_time, wall_time, memory_bytes, hints, details, score,
                            max_score, has_secret_data, nearness))
JUDGE_DESCRIBE(GroupResult,
               (name, verdict, score, max_score, is_public, is_subtask, includes, tests))
JUDGE_DESCRIBE(CompileResult, (ok, log), cached)
JUDGE_DESCRIBE(Trial,
               (failure, cpu_time, memory_bytes, output, errors, conversation, is_input_refused))
JUDGE_DESCRIBE(Report,
               (problem, source, language, sandbox, limits, time_factor, is_partial, fail_fast,
                task, toolchain, worker, verdict, score, max_score, objective, grader_verdict,
                compile, groups, hints, trial, fault, is_machine_fault, diagnosis_fault))

namespace {

constexpr int kReportFormat = 2;

// Moves members to their new names, which may be inside another member: "outcome.verdict".
void rename_members(json::value& value,
                    std::initializer_list<std::pair<const char*, std::string_view>> names) {
  json::object& object = value.as_object();
  for (const auto& [from, to] : names) {
    if (!object.contains(from)) continue;
    json::value moved = std::move(object.at(from));
    object.erase(from);
    const std::size_t dot = to.find('.');
    json::value& place = object[to.substr(0, dot)];
    if (dot != std::string_view::npos && place.is_null()) place.emplace_object();
    (dot == std::string_view::npos ? place : place.as_object()[to.substr(dot + 1)]) =
        std::move(moved);
  }
}

void for_each_in(json::value& value, const char* key, void (*visit)(json::value&)) {
  json::value* found = value.as_object().if_contains(key);
  if (found == nullptr) return;
  if (!found->is_array()) return visit(*found);
  for (json::value& item : found->as_array()) visit(item);
}

void upgrade_test(json::value& test) {
  rename_members(test, {{"verdict", "outcome.verdict"},
                        {"message", "outcome.message"},
                        {"credit", "outcome.partial_credit"},
                        {"cpu_us", "cpu_time"},
                        {"wall_us", "wall_time"},
                        {"memory", "memory_bytes"}});
  for_each_in(test, "details", [](json::value& details) {
    rename_members(details, {{"expected", "expected_line"}, {"output", "output_line"}});
    for (const char* key : {"input", "errors"})
      for_each_in(details, key, [](json::value& text) {
        rename_members(text, {{"cut", "is_cut"}});
      });
  });
}

// From format 1, which has no number.
void upgrade(json::value& report) {
  rename_members(report, {{"time_limit_us", "limits.time"},
                          {"memory_limit", "limits.memory_bytes"},
                          {"output_limit", "limits.output_bytes"},
                          {"partial", "is_partial"},
                          {"compiled", "compile.ok"},
                          {"log", "compile.log"}});
  for_each_in(report, "groups", [](json::value& group) {
    rename_members(group, {{"public", "is_public"}});
    for_each_in(group, "tests", upgrade_test);
  });
}

}  // namespace

std::string store_report(const Report& report) {
  json::value stored = encode(report);
  stored.as_object()["format"] = kReportFormat;
  return write_json(stored);
}

Report restore_report(std::string_view stored) try {
  json::value parsed = read_json(stored);
  if (!parsed.as_object().contains("format")) upgrade(parsed);
  Report report;
  decode(parsed, report, {});
  return report;
} catch (const std::exception& error) {
  throw InputError(std::string("a stored result is damaged: ") + error.what());
}

}  // namespace judge

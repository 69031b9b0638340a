#include "engine/jury.h"

#include <fmt/format.h>

#include "compare/comparer.h"
#include "engine/failure_details.h"

namespace judge {
namespace {

std::vector<Program> build_programs(const Task& task, const Executor& executor) {
  const auto pass = executor.gate.together();
  std::vector<Program> programs;
  for (const Source& source : task.programs())
    programs.push_back(executor.compiler.build_or_throw(source, Role::kTool));
  return programs;
}

}  // namespace

TestCase open_test(const Judging& judging, const Test& test, double points) {
  const TestRules& rules = judging.rules_for(test);
  return {.rules = rules,
          .input = prepare_data(test.input.open(), rules.comparison),
          .answer = test.answer.open(),
          .points = points,
          .keeps_answer = test.keeps_answer};
}

Jury::Jury(Task task, Runner& runner, std::vector<Program> programs)
    : task_(std::move(task)), runner_(runner) {
  for (const JuryProgram* program : judging().programs())
    programs_.emplace(program, std::move(programs.at(programs_.size())));
  for (const auto& [name, content] : judging().work_files)
    work_files_[name] = prepare_data(content.open(), judging().rules.comparison);
}

Jury::Jury(const Task& task, const Executor& executor)
    : Jury(task, executor.runner, build_programs(task, executor)) {}

JuryTool Jury::tool(const JuryProgram& program, const TestRules& rules) const {
  if (&program != judging().facts().main_jury())
    return {program, programs_.at(&program), program.arguments};
  return {program, programs_.at(&program),
          rules.jury_arguments.empty() ? program.arguments : rules.jury_arguments,
          rules.scale.value_or(program.scale)};
}

void Jury::equip(const JuryTool& tool, RunRequest& request, const TestCase& test) const {
  add_context(tool.rules.protocol, test.context, request);
  request.read_only_files = work_files_;
  for (const auto& [name, content] : judging().jury_files) {
    if (!request.files.contains(name)) request.read_only_files[name] = content.open();
  }
  request.limits.folder_bytes += total_size(request.read_only_files);
  if (test.feedback != nullptr) request.files.insert(test.feedback->begin(), test.feedback->end());
}

Outcome Jury::read(const JuryTool& tool, std::string_view role, const RunResult& run,
                   const TestCase& test) const {
  Outcome outcome = read_reply(tool, role, run, test.points);
  if (test.feedback != nullptr) {
    *test.feedback = run.collected;
    if (test.relays_printed) (*test.feedback)[kNextPassFile] = run.output;
  } else if (run.collected.contains(next_pass_file(tool.rules.protocol)) &&
             !is_rejection(outcome.verdict)) {
    outcome = {
        Verdict::kJE,
        fmt::format("the {} wrote nextpass.in to ask for a second pass, but the problem has "
                    "only one; add 'passes: 2' to spec.yaml, or multi-pass to a package's type",
                    role)};
  }
  return outcome;
}

Outcome Jury::run_checker(const TestCase& test, const Blob& output, const Blob& answer) const {
  const JuryTool checker = tool(*judging().facts().checker, test.rules);
  RunRequest request = checker_request(checker, test.input, output, answer, test.points);
  equip(checker, request, test);
  request.output_to_errors &= !test.relays_printed;
  return read(checker, "checker", runner_.run(request), test);
}

// Checkers differ in what they say of a better output: they accept it, fail, or overpay. But each
// marks down a worse one, so the two change places. Both must be sound when they stand alone.
bool Jury::is_better(const TestCase& test, const Blob& output, const Blob& answer) const {
  if (same_bytes(output, answer)) return false;
  const auto verdict = [&](const Blob& judged, const Blob& beside) {
    return run_checker(test, judged, beside).verdict;
  };
  return contains(std::vector{Verdict::kWA, Verdict::kPC}, verdict(answer, output)) &&
         verdict(output, output) == Verdict::kAC && verdict(answer, answer) == Verdict::kAC;
}

Outcome Jury::judge_output(const TestCase& test, const Blob& output,
                           FailureDetails& details) const {
  const Comparison& comparison = test.rules.comparison;
  if (judging().facts().checker != nullptr) {
    const Blob answer = prepare_data(test.answer, comparison);
    Outcome outcome = run_checker(test, output, answer);
    const bool may_be_better = test.keeps_answer && test.feedback == nullptr &&
                               (outcome.verdict == Verdict::kAC || outcome.verdict == Verdict::kJE);
    if (may_be_better && is_better(test, output, answer))
      return {.verdict = Verdict::kAC,
              .message = "it beats the best known answer",
              .beats_answer = true};
    if (outcome.verdict != Verdict::kAC) show_unjudged(output, test, true, details);
    return outcome;
  }
  std::optional<Difference> difference = compare_output(output, test.answer, comparison);
  if (!difference) return {Verdict::kAC};
  details.expected_line = std::move(difference->expected_line);
  details.output_line = std::move(difference->output_line);
  details.rows = std::move(difference->rows);
  details.answer_passage = std::move(difference->answer_passage);
  details.output_passage = std::move(difference->output_passage);
  return {Verdict::kWA, std::move(difference->message)};
}

Grade Jury::aggregate(const JuryProgram& program, const std::vector<Grade>& members,
                      double points) const {
  return read_grade(program, runner_.run(aggregator_request(tool(program, {}), members, points)),
                    members, points);
}

}  // namespace judge

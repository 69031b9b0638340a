#include "task/serial.h"

#include "base/hash.h"
#include "base/interrupt.h"
#include "task/codec.h"
#include "task/stored.h"

namespace judge {

BOOST_DESCRIBE_ENUM(Protocol, kTestlib, kKattis, kCms, kLemon, kExitCode, kSyzoj, kCoci, kPeg,
                    kDmojPython, kHustoj, kDmoj, kHydro, kHydroKattis, kLemonTestlib, kUoj)
BOOST_DESCRIBE_ENUM(ScoreScale, kUsual, kShareOrPercent, kPoints, kOpen, kNone, kPercent,
                    kWholePercents, kOpenIfGiven)
BOOST_DESCRIBE_ENUM(DataForm, kUsual, kWholeLines, kTrimmedLines, kBinary)
BOOST_DESCRIBE_ENUM(CompareMode, kTokens, kLines, kExact, kNumbers, kPattern)
BOOST_DESCRIBE_ENUM(Scalar, kInt, kLong, kFloat, kBool, kString)
BOOST_DESCRIBE_ENUM(Acceptance, kAll, kAny, kAlways)
BOOST_DESCRIBE_ENUM(Scoring, kSum, kAll, kMin, kMax, kAverage, kProgram)

JUDGE_DESCRIBE(JuryProgram,
               (protocol, arguments, scale, is_built_in, call, time, memory_bytes, rounds_down,
                is_unbuffered, swaps_pipes, joins_trials),
               source)

JUDGE_DESCRIBE(ValueType, (scalar, depth))
JUDGE_DESCRIBE(Signature, (name, arguments, returns))

namespace kinds {
JUDGE_DESCRIBE(Batch, (checker, input_file, output_file, input_copies, token))
JUDGE_DESCRIBE(Interactive, (interactor, checker))
BOOST_DESCRIBE_ENUM(Handover, kOnRequest, kAlways, kAlwaysToBatch, kByFile)
JUDGE_DESCRIBE(MultiPass, (pass, passes, handover))
JUDGE_DESCRIBE(Communication,
               (manager, processes, uses_fifos, numbers_lone_copy, shares_time, checker))
JUDGE_DESCRIBE(OutputOnly, (checker))
JUDGE_DESCRIBE(Function, (signature, checker))
}  // namespace kinds

JUDGE_DESCRIBE(NamedContent, (name, content))
JUDGE_DESCRIBE(Comparison,
               (mode, absolute_tolerance, relative_tolerance, ignore_case, data, reads_gbk))
JUDGE_DESCRIBE(RunExtras, (arguments, files))
JUDGE_DESCRIBE(TestRules, (limits, comparison, jury_arguments, extras, scale))
JUDGE_DESCRIBE(Test,
               (name, input, answer, weight, rules, output_name, has_secret_data, keeps_answer))
JUDGE_DESCRIBE(Grading, (accept_score, reject_score, acceptance, blames_worst, points,
                         counts_only_last, is_pass_fail))
JUDGE_DESCRIBE(Aggregator,
               (rule, stops_at_failure, program, grading, rounds_down, passes_with_partial))
JUDGE_DESCRIBE(Group,
               (name, points, scoring, needs, includes, is_public, is_optional, penalty, tests,
                groups),
               spec_line, validator_args, generate)
JUDGE_DESCRIBE(SourceRules, (languages, language_flags, graders, needs_grader, prelude, constants,
                             before, after, extra_files, max_bytes, module_name, macro, file_names))
JUDGE_DESCRIBE(LimitRates, (time, memory))
JUDGE_DESCRIBE(Judging, (id, kind, rules, work_files, jury_files, is_unbuffered, sources, scoring,
                         objective, groups, limit_rates))
JUDGE_DESCRIBE(Source,
               (language, files, compiled, main, original_names, grader_files, data_files, flags,
                defines_online_judge, may_be_old, fallback_compiled),
               origin)
JUDGE_DESCRIBE(Selection, (groups, test_patterns, fail_fast))
JUDGE_DESCRIBE(Job, (work, selection, trial_input), task, diagnoses, is_background, known_results)

namespace {

std::string digest_of(const json::value& value) {
  return Hasher().add(write_json(value)).hex();
}

// What a setter's program is called bears on nothing but its compile log.
json::value encode_programs(const Task& task, std::size_t count) {
  std::vector<Source> programs = task.programs();
  programs.resize(count);
  for (Source& program : programs) program.original_names.clear();
  return encode(programs);
}

// The machine's own failures, in fetching a file, are not the text's.
void decode_or_blame(const char* what, const std::function<void()>& work) try {
  work();
} catch (const SystemError&) {
  throw;
} catch (const std::exception& error) {
  throw_if_interrupted();
  throw InputError(fmt::format("a stored {} cannot be read: {}", what, error.what()));
}

}  // namespace

std::string write_task(const Task& task) {
  json::object object = encode(task.judging()).as_object();
  object["programs"] = encode_programs(task, task.programs().size());
  return write_json(object);
}

std::string digest_of_task(const std::string& written) {
  return Hasher().add(written).hex();
}

Task read_task(const std::string& written, const Languages& languages, const FetchContent& fetch) {
  Judging judging;
  std::vector<Source> programs;
  decode_or_blame("task", [&] {
    const json::value stored = read_json(written);
    decode(stored, judging, {&languages, fetch});
    decode(stored.at("programs"), programs, {&languages, fetch});
    if (programs.size() != judging.programs().size())
      throw std::length_error("a program is missing");
    for (Source& program : programs) program.origin = Path(judging.id) / program.main;
  });
  return {std::move(judging), std::move(programs), languages, digest_of_task(written)};
}

std::string write_job(const Job& job) {
  json::object object = encode_members(job);
  object["diagnoses"] = job.diagnoses;
  json::array& known = object["known_results"].emplace_array();
  for (const auto& [position, result] : job.known_results)
    known.push_back(json::array{position, store_report({.groups = {{.tests = {result}}}})});
  if (!job.trial_input) object.erase("trial_input");
  return write_json(object);
}

Job read_job(const std::string& written, const Task& task, const FetchContent& fetch) {
  Job job{task};
  decode_or_blame("job", [&] {
    const json::value stored = read_json(written);
    decode(stored, job, {&task.languages(), fetch});
    job.diagnoses = stored.at("diagnoses").as_bool();
    for (const json::value& known : stored.at("known_results").as_array()) {
      job.known_results[known.at(0).to_number<std::size_t>()] =
          *restore_report(known.at(1).as_string()).tests().at(0);
    }
  });
  return job;
}

std::string job_key(const Job& job) {
  // Of the rules for sources, those that apply are in the work and the toolchain's identity.
  Judging judging = job.task.judging();
  judging.sources = {};
  if (job.selection.groups.empty() && job.selection.test_patterns.empty())
    std::erase_if(judging.groups, std::mem_fn(&Group::is_optional));
  return digest_of(json::array{
      encode(judging), encode_programs(job.task, job.task.programs().size()), encode_members(job)});
}

std::string running_key(const Task& task, const TestRules& rules) {
  // What is named here reaches a test's key in another way. All else counts.
  Judging judging = task.judging();
  judging.groups.clear();
  judging.scoring = {};
  judging.objective = {};
  judging.sources = {};
  judging.rules = rules;
  return digest_of(json::array{encode(judging), encode_programs(task, judging.programs().size())});
}

Strings test_keys(const Job& job, const Plan& plan) {
  const std::string common = digest_of(json::array{running_key(job.task, {}), encode(job.work)});
  // Only a setter's program can make a verdict depend on a test's points.
  const bool tells_points = plan.judging->facts().main_jury() != nullptr;
  Strings keys;
  for (std::size_t i = 0; i < plan.tests.size(); ++i) {
    Test test = *plan.tests[i];
    test.rules = std::make_shared<TestRules>(plan.judging->rules_for(test));
    test.weight = tells_points ? plan.test_points(i) : 0;
    keys.push_back(digest_of(json::array{common, encode(test)}));
  }
  return keys;
}

}  // namespace judge

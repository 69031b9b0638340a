#include "author/prepare.h"

#include <fmt/format.h>

#include <cmath>

#include "author/labelled.h"
#include "author/recipes.h"
#include "author/setter_tools.h"
#include "author/tool_runs.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "base/zip.h"
#include "compare/comparer.h"
#include "jobs/judge_job.h"
#include "model/labels.h"
#include "package/load.h"

namespace judge {
namespace {

constexpr Duration kTimingLimit = std::chrono::seconds(30);

Blob between(const Blob& header, const Blob& body, const Blob& footer) {
  if (header.size() + footer.size() == 0) return body;
  Spool spool(disk_file());
  for (const Blob& part : {header, body, footer})
    part.for_each_chunk([&](std::string_view chunk) { spool.write(chunk); });
  return spool.take();
}

Path generate_tests(const Problem& problem, Cache& cache, const Executor& executor,
                    const Progress& progress) {
  if (problem.reference.empty())
    throw InputError(problem.spec,
                     "some tests are missing, and there is no main solution to write their "
                     "answers; download the full package");
  const std::vector<Preparation::MissingTest>& missing = problem.preparation.tests;
  std::set<Path> generators;
  for (const Preparation::MissingTest& test : missing) {
    if (test.rule) generators.insert(test.rule->generator);
  }
  // The main solution was written for another machine, and here it only writes the answers.
  Problem lenient = problem;
  lenient.validators.clear();
  lenient.rules.limits.time = std::max(kTimingLimit, lenient.rules.limits.time);
  SetterTools tools(lenient, generators, executor, progress);
  const auto given = [&](const Preparation::MissingTest& test) {
    return Blob::open(problem.folder / (test.rule_input.empty() ? test.input : test.rule_input));
  };
  const Blob header = Content(problem.preparation.header).open();
  const Blob footer = Content(problem.preparation.footer).open();
  Hasher key;
  key.add("generated tests 1").add(tools.answers_identity()).add(header).add(footer);
  for (const Preparation::MissingTest& test : missing) {
    key.add(test.input.string()).add(test.answer.string());
    test.rule ? key.add(tools.generator(*test.rule).identity).add(join(test.rule->args, " "))
              : key.add(given(test));
  }
  return cache.unpack(key.hex(), [&] {
    FileSet files;
    Spool spool(disk_file());
    std::mutex mutex;
    progress(Running{missing.size()});
    parallel_for(missing.size(), executor.jobs, [&](std::size_t i) {
      const Preparation::MissingTest& test = missing[i];
      const Blob input = prepare_data(
          between(header, test.rule ? tools.generate(*test.rule, 0) : given(test), footer),
          problem.rules.comparison);
      const Blob answer = tools.answer("test " + test.input.string(), input, {}).value_or(Blob());
      const std::lock_guard lock(mutex);
      if (test.rule || !test.rule_input.empty()) files[test.input] = spool.add(input);
      files[test.answer] = spool.add(answer);
      progress(Finished{test.input});
    });
    require_undamaged(problem);
    return files;
  });
}

// Standard error is kept only in part, so a shell that is given no text of the package's sends it
// to a file.
RunResult run_answering_generator(const Program& generator, const Preparation::MissingTest& test,
                                  const Blob& input, Runner& runner) {
  RunRequest request = generator.request(setter_limits(), test.rule.value().args);
  request.command.insert(request.command.begin(), {"/bin/sh", "-c", "exec \"$@\" 2>answer", "sh"});
  request.input = input;
  request.collect = {"answer"};
  RunResult run = runner.run(request);
  if (run.succeeded()) return run;
  run.errors = run.collected["answer"].slice(0, limits::kLogBytes).text();
  throw InputError(generator.source->origin,
                   fmt::format("the generator {}; correct it", describe_tool_failure(run)));
}

// An archive's files, with the tests of generators that write the answers too.
Path unpack_tests(const Problem& problem, Cache& cache, const Executor& executor) {
  const Preparation& wanted = problem.preparation;
  const auto input_of = [&](const Preparation::MissingTest& test, const FileSet& unpacked) {
    const Path loose = problem.folder / test.rule_input;
    if (is_file(loose)) return Blob::open(loose);
    return unpacked.contains(test.rule_input) ? unpacked.at(test.rule_input) : Blob();
  };
  Hasher key;
  key.add("tests' archive 1").add(wanted.archive.empty() ? Blob() : Blob::open(wanted.archive));
  Strings outranked;  // by loose files of the same names
  if (!wanted.archive.empty()) {
    visit_zip(wanted.archive, Blob::open(wanted.archive), {}, [&](const ZipEntry& entry) {
      if (is_file(problem.folder / entry.name)) key.add(outranked.emplace_back(entry.name));
    });
  }
  std::map<Path, Program> generators;
  for (const Preparation::MissingTest& test : wanted.tests) {
    const GeneratorRule& rule = test.rule.value();
    if (!generators.contains(rule.generator))
      generators[rule.generator] = executor.build_tool(rule.generator, problem);
    key.add(generators[rule.generator].identity)
        .add(join(rule.args, "\n"))
        .add(test.rule_input.string())
        .add(input_of(test, {}));
  }
  return cache.unpack(key.hex(), [&] {
    FileSet files;
    if (!wanted.archive.empty()) files = fit_for_folder(wanted.archive, read_zip(wanted.archive));
    for (const std::string& name : outranked) files.erase(name);
    files[kEmptyFileName] = {};
    Spool spool(disk_file());
    for (const Preparation::MissingTest& test : wanted.tests) {
      RunResult run = run_answering_generator(generators[test.rule.value().generator], test,
                                              input_of(test, files), executor.runner);
      files[test.input] = spool.add(run.output);
      files[test.answer] = spool.add(run.collected["answer"]);
    }
    require_undamaged(problem);
    return files;
  });
}

// In one group, so that none is skipped. A solution may be far too slow on the other tests.
Problem with_only(const Strings& globs, Problem problem) {
  Group timed{.name = "timed"};
  for (const Group* group : problem.all_groups()) {
    std::ranges::copy_if(group->tests, std::back_inserter(timed.tests), [&](const Test& test) {
      return std::ranges::any_of(
          globs, [&](const std::string& glob) { return matches_path(glob, test.name); });
    });
  }
  problem.scoring = {};
  problem.groups.assign(timed.tests.empty() ? 0 : 1, timed);
  return problem;
}

Path derive_time_limit(const Problem& problem, Cache& cache, const Executor& executor,
                       const Progress& progress) {
  const Preparation& rule = problem.preparation;
  Hasher key;
  key.add(fmt::format("time limit 1 {} {}", rule.time_multiplier, rule.time_resolution.count()));
  Problem lenient = problem;
  lenient.change_rules([](TestRules& rules) { rules.limits.time = kTimingLimit; });
  const Task task = make_task(lenient, executor.libraries);
  std::vector<Source> sources;
  std::vector<Strings> timed_tests;
  for (const LabelledSolution& solution : problem.solutions) {
    try {
      if (solution.timed_tests.empty()) continue;
      Source source = load_labelled(solution, problem, task, executor);
      key.add(executor.compiler.installation(*source.language).identity)
          .add(to_blobs(source.files))
          .add(join(solution.timed_tests, "\n"));
      sources.push_back(std::move(source));
      timed_tests.push_back(solution.timed_tests);
    } catch (const InputError&) {
      continue;  // `verify` says why.
    }
  }
  // By size, since reading every test for each check would take as long as the check.
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests)
      key.add(test.name).add(std::to_string(test.input.open().size()));
  }
  return cache.unpack(key.hex(), [&] {
    progress(Compiling{"the solutions, to derive the time limit"});
    parallel_for(sources.size(), executor.jobs,
                 [&](std::size_t i) { executor.compiler.build(sources[i], Role::kSubmission); });
    std::optional<double> slowest_ms;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const Task timed = make_task(with_only(timed_tests[i], lenient), executor.libraries);
      if (timed.judging().groups.empty()) continue;
      const Report report = judge_job({timed, sources[i]}, executor, progress);
      if (report.is_machine_fault) throw SystemError(report.fault);  // or the limit would be kept
      require_undamaged(problem);
      for (const TestResult* test : report.tests()) {
        const Verdict verdict = test->outcome.verdict;
        if (verdict != Verdict::kSkip && verdict != Verdict::kTLE)
          slowest_ms = std::max(slowest_ms.value_or(0),
                                to_milliseconds(test->cpu_time) / report.time_factor);
      }
    }
    const double step = to_milliseconds(rule.time_resolution);
    const double limit_ms =
        slowest_ms ? std::max(1.0, std::ceil(*slowest_ms * rule.time_multiplier / step)) * step
                   : to_milliseconds(problem.rules.limits.time);
    return FileSet{{kTimeLimitName,
                    Blob::of(fmt::format(
                        "{}\n", std::min(limit_ms, to_milliseconds(limits::kMaxTime)) / 1000))}};
  });
}

}  // namespace

Path prepare_package(const Problem& problem, Cache& cache, const Executor& executor,
                     const Progress& progress) {
  const Preparation& wanted = problem.preparation;
  if (!wanted.recipes.empty()) return follow_recipes(problem, cache, executor, progress);
  if (wanted.needs_empty_file) return unpack_tests(problem, cache, executor);
  return wanted.tests.empty() ? derive_time_limit(problem, cache, executor, progress)
                              : generate_tests(problem, cache, executor, progress);
}

Problem load_prepared(ProblemLocation& location, Purpose purpose,
                      const std::function<Path(const Problem&)>& prepare, Diagnostics* faults) {
  Diagnostics found;
  location.may_be_prepared = true;
  Problem problem = load_faulty_problem(location, purpose, found);
  const auto prepare_and_read_again = [&] {
    location.prepared.push_back(prepare(problem));
    problem = load_faulty_problem(location, purpose, found);
  };
  try {
    if (found.empty() && problem.preparation.lacks_tests()) prepare_and_read_again();
    const double multiplier = problem.preparation.time_multiplier;
    if (found.empty() && multiplier > 0 && !problem.groups.empty()) {
      prepare_and_read_again();
      problem.warnings.push_back(
          {problem.spec, 0,
           fmt::format("it has no time limit, so {} is derived: {:g} times the slowest accepted "
                       "solution's time here, rounded up, or 10 s if none runs",
                       format_duration(problem.rules.limits.time), multiplier)});
    }
  } catch (const InputError& error) {
    std::ranges::copy(error.diagnostics(),
                      std::back_inserter(purpose == Purpose::kDescribe ? problem.warnings : found));
  }
  name_the_zip(location, found);
  name_the_zip(location, problem.warnings);
  if (faults != nullptr) *faults = found;
  if (faults == nullptr && !found.empty()) throw InputError(found);
  return problem;
}

}  // namespace judge

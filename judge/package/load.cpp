#include "package/load.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "model/kept_answers.h"
#include "model/points.h"
#include "model/transcript.h"
#include "package/formats.h"
#include "package/manifest.h"
#include "package/test_contents.h"
#include "package/test_files.h"
#include "package/transcripts.h"
#include "package/unread_formats.h"
#include "store/seal.h"

namespace judge {
namespace {

std::string top_folder(const Test& test) {
  const std::size_t slash = test.name.find('/');
  return slash == std::string::npos ? "" : test.name.substr(0, slash);
}

// With no groups in the spec, each folder is one, and so are the tests that lie in none.
void group_by_folder(std::vector<Test> tests, Problem& problem) {
  std::map<Path, std::size_t> positions;
  const std::string loose = is_folder(problem.test_folder / "tests") ? "." : "tests";
  for (Test& test : tests) {
    const std::string folder = top_folder(test);
    const auto [position, is_new] = positions.emplace(folder, problem.groups.size());
    if (is_new) {
      problem.groups.push_back({.name = folder.empty() ? loose : folder,
                                .is_public = folder == "sample" || folder == "samples"});
    }
    problem.groups[position->second].tests.push_back(std::move(test));
  }
}

void group_by_spec(std::vector<Test> tests, Problem& problem) {
  std::map<Path, Group*> homes;
  for (Group* group : problem.all_groups()) {
    if (group->groups.empty()) homes[group->name] = group;
  }
  for (Test& test : tests) {
    Path folder = Path(test.name).parent_path();
    while (!folder.empty() && !homes.contains(folder)) folder = folder.parent_path();
    (folder.empty() ? problem.ungrouped : homes.at(folder)->tests).push_back(std::move(test));
  }
}

void check_test(const Test& test, bool needs_answer, Diagnostics& faults) {
  if (test.answer.empty() && needs_answer) {
    faults.push_back({test.input.path(), 0,
                      fmt::format("this test has no answer; add {}.ans beside it, or run `judge "
                                  "regen` to have the reference write it",
                                  test.input.path().stem().string())});
  }
  for (const Path* path : {&test.input.path(), &test.answer.path()}) {
    if (!path->empty() && access(path->c_str(), R_OK) != 0) {
      const std::string fault =
          errno == ENOENT ? "it is missing, or a link to a missing file; restore that file"
                          : fmt::format("cannot read it: {}; check its permissions", errno_text());
      faults.push_back({*path, 0, fault});
    }
  }
}

void check_groups(const std::vector<Group>& groups, bool are_optional, bool are_paid,
                  const Points& points, Problem& problem, Diagnostics& faults) {
  const KindFacts kind = problem.facts();
  const bool needs_answers =
      kind.needs_answers || (problem.is_package() && kind.checker != nullptr);
  for (const Group& group : groups) {
    const auto at_group = [&](const std::string& message) {
      return Diagnostic{problem.spec, group.spec_line,
                        fmt::format("group '{}' {}", group.name, message)};
    };
    const bool is_optional = are_optional || group.is_optional;
    const double worth = points.of(group);
    if (group.groups.empty() && points.tests_of(group).empty() && !is_optional) {
      faults.push_back(
          at_group("has no tests; " + (!group.generate.empty()
                                           ? "run `judge regen` to generate them"
                                           : "put NAME.in and NAME.ans in " +
                                                 (problem.test_folder / group.name).string())));
    } else if (!group.points && !is_optional && !group.is_public && are_paid && worth == 0) {
      problem.warnings.push_back(at_group(
          fmt::format("is worth nothing, as the others take all {}points; give it 'points:'",
                      &groups == &problem.groups ? "100 " : "the ")));
    } else if (!group.groups.empty() && !group.scoring.program && !group.scoring.grading &&
               std::abs(points.of_members(group) - worth) > 1e-6) {
      faults.push_back(
          at_group(fmt::format("is worth {:g}, but its groups come to {:g}; change one", worth,
                               points.of_members(group))));
    }
    for (const Test& test : group.tests) check_test(test, needs_answers, faults);
    check_groups(group.groups, is_optional, worth > 0, points, problem, faults);
  }
}

void check_groups(Problem& problem, Diagnostics& faults) {
  check_groups(problem.groups, false, true, Points(problem), problem, faults);
}

// A problem with a spec has many files of its own; a bare folder is there for its tests.
Diagnostics misplaced_tests(const ProblemLocation& location) {
  const Path& whole = location.zip.empty() ? location.folder : location.unpacked;
  if (location.spec.empty() && whole != location.test_folder)
    return tests_outside(location.test_folder, whole);
  if (location.folder == location.test_folder || !holds_inputs(location.folder)) return {};
  return {{location.folder, 0,
           fmt::format("the .in files here are not judged; tests belong in {}",
                       location.test_folder.string())}};
}

// Of a folder with no spec. A contest that 0.1.0 stored goes on being judged as it was.
void refuse_unread_settings(const ProblemLocation& location, Problem& problem) {
  const Path& whole = location.zip.empty() ? location.folder : location.unpacked;
  ForeignTraces traces = find_foreign_traces(whole);
  if (traces.settings.empty() && !is_within(real_path(location.test_folder), real_path(whole)))
    traces = find_foreign_traces(location.test_folder);
  for (Diagnostic& each : traces.settings) {
    each.message =
        location.was_accepted_before
            ? "this file is not read: as in the release that made this contest, the folder is "
              "judged as bare tests under the default limits, so verdicts may be wrong. Give it "
              "a spec.yaml, or make the contest again"
            : each.message +
                  ". To judge bare tests on purpose, add a spec.yaml with 'format: 1' "
                  "and the limits";
  }
  if (!traces.settings.empty() && !location.was_accepted_before) throw InputError(traces.settings);
  for (const Diagnostics& each : {traces.settings, traces.checkers})
    problem.warnings.insert(problem.warnings.end(), each.begin(), each.end());
}

void warn_if_read_otherwise_before(Problem& problem) {
  const auto has_other_names = [](const Group* group) {
    return std::ranges::any_of(group->tests, [](const Test& test) {
      const Path& input = test.input.path();
      const Path& answer = test.answer.path();
      return !answer.empty() && (lower_extension(input) != ".in" || input.stem() != answer.stem() ||
                                 !contains(Strings{".ans", ".out"}, lower_extension(answer)));
    });
  };
  if (!problem.is_package() && std::ranges::none_of(problem.all_groups(), has_other_names)) return;
  problem.warnings.push_back(
      {problem.folder, 0,
       fmt::format("the release that made this contest {}, so its judgements may differ from new "
                   "ones; rejudge the problem to make them agree",
                   problem.is_package() ? "read " + problem.format + " packages less exactly"
                                        : "paired fewer of the tests that are not NAME.in")});
}

void warn_of_missing_tests(Problem& problem) {
  for (const auto& [name, hash] : read_manifest(problem.test_folder)) {
    const Path input = problem.test_folder / (name + ".in");
    if (!is_file(input) && !name.ends_with(kTranscriptExtension)) {
      problem.warnings.push_back({input, 0, "this generated test is missing; run `judge regen`"});
    }
  }
}

void find_default_reference(Problem& problem, Diagnostics& faults) {
  Strings found;
  if (is_folder(problem.reference_folder)) {
    for (const Path& path : list_folder(problem.reference_folder)) {
      const bool is_code = !contains(
          Strings{"", ".exe", ".o", ".class", ".out", ".bak", ".md", ".txt", ".tex", ".pdf"},
          lower_extension(path));
      if (path.stem() == "solution" && is_code) found.push_back(path.filename());
    }
  }
  if (found.size() == 1) {
    problem.reference = problem.reference_folder / found[0];
    return;
  }
  faults.push_back(
      {problem.reference_folder, 0,
       found.empty()
           ? "there is no reference solution to write the answers; add "
             "solution.cpp here, or name one with --solution, or 'reference:' in spec.yaml"
           : fmt::format("any of {} could be the reference; name one with "
                         "'reference:' in spec.yaml",
                         join(found, ", "))});
}

// Of the tests that regen may have yet to make. It passes over the numbers of the setter's own.
Strings names_to_generate(const Problem& problem, const Group& group) {
  std::size_t count = 0;
  for (const GeneratorRule& rule : group.generate) count += rule.count;
  Strings names;
  for (std::size_t number = 1; count > 0 && number <= count + group.tests.size(); ++number) {
    const std::string name = fmt::format("{}/{:02}", group.name, number);
    const auto has = [&](const char* end) { return is_file(problem.test_folder / (name + end)); };
    if (number <= count || has(".ans") || has(".out")) names.push_back(name);
  }
  return names;
}

// A name that covers nothing would let regen overwrite the very answer that it was meant for.
void mark_kept_answers(Problem& problem, Diagnostics& faults) {
  if (!problem.kept_answers) return;
  Strings names;
  for (Group* group : problem.all_groups()) {
    names.push_back(group->name);
    for (Test& test : group->tests) {
      test.keeps_answer = keeps_answer(problem, test.name);
      names.push_back(test.name);
    }
    std::ranges::move(names_to_generate(problem, *group), std::back_inserter(names));
  }
  for (const std::string& kept : *problem.kept_answers) {
    const auto is_meant = [&](const std::string& name) { return covers_test(kept, name); };
    if (names.empty() || std::ranges::any_of(names, is_meant)) continue;
    faults.push_back({problem.spec, 0,
                      fmt::format("'keep_answers' names '{}', which is no group or test; {}",
                                  excerpt(kept), suggest(kept, names))});
  }
}

std::map<std::string, Path> find_statements(const Path& folder) {
  std::map<std::string, Path> statements;
  for (const Path& path : is_folder(folder) ? list_folder(folder) : Paths{}) {
    if (path.filename() == "statement.md") statements.emplace("en", path);
    if (path.extension() == ".md" && path.stem().stem() == "statement" &&
        path.stem().has_extension()) {
      statements[path.stem().extension().string().substr(1)] = path;
    }
  }
  return statements;
}

void check_package(const ProblemLocation& location, Purpose purpose, Problem& problem,
                   Diagnostics& faults) {
  if (!location.reference.empty()) problem.reference = location.reference;
  const auto is_accepted = [](const LabelledSolution& each) {
    return each.expected == std::vector{Verdict::kAC} &&
           contains(Strings{".cpp", ".cc", ".c"}, lower_extension(each.source));
  };
  const auto accepted =
      std::find_if(problem.solutions.begin(), problem.solutions.end(), is_accepted);
  if (purpose == Purpose::kRegenerate && problem.reference.empty()) {
    if (accepted == problem.solutions.end())
      faults.push_back({problem.spec, 0,
                        "the package has no accepted C or C++ solution; name one that is right "
                        "with --solution"});
    if (accepted != problem.solutions.end()) problem.reference = accepted->source;
  }
  if (purpose == Purpose::kDescribe || problem.preparation.lacks_tests()) return;
  if (problem.groups.empty())
    faults.push_back(
        {problem.spec, 0,
         fmt::format("this {} package has no tests; generate or add them", problem.format)});
  check_groups(problem, faults);
}

// Judging::hides_data_of() implies this, but the mark is part of such a package's digest.
void hide_interactors_data(Problem& problem) {
  if (problem.facts().interactor == nullptr) return;
  for (Group* group : problem.all_groups()) {
    for (Test& test : group->tests) test.has_secret_data |= group->is_public;
  }
}

Problem read_problem(const ProblemLocation& location, Purpose purpose, Diagnostics& faults) {
  Problem problem;
  problem.id = problem.title = location.id;
  problem.folder = location.folder;
  problem.spec = location.spec;
  problem.reference_folder = location.reference_folder;
  problem.test_folder = location.test_folder;
  problem.warnings = location.warnings;
  if (location.is_foreign) {
    read_foreign(location, problem);
    hide_interactors_data(problem);
    check_package(location, purpose, problem, faults);
    return problem;
  }
  if (location.spec.empty()) refuse_unread_settings(location, problem);
  problem.statements = find_statements(problem.folder);
  if (!location.spec.empty()) faults = read_spec(location.spec, purpose, problem);
  const bool spec_is_sound = faults.empty();

  const bool is_judged = purpose == Purpose::kJudge || purpose == Purpose::kVerify;
  Diagnostics left_out = misplaced_tests(location);
  std::vector<Test> tests = find_tests(problem.test_folder, left_out);
  if (problem.groups.empty()) {
    group_by_folder(std::move(tests), problem);
  } else {
    group_by_spec(std::move(tests), problem);
  }
  find_transcripts(problem);

  if (spec_is_sound) mark_kept_answers(problem, faults);

  if (is_judged && problem.groups.empty()) {
    faults.push_back({problem.test_folder, 0,
                      "there are no tests here; add pairs of files such as 1.in and 1.ans"});
    faults.insert(faults.end(), left_out.begin(), left_out.end());
    left_out.clear();
  }
  if (is_judged && is_file(problem.test_folder / kRegenPlanName)) {
    faults = {
        {problem.test_folder, 0,
         "`judge regen` has replaced only some of these files; wait for it, or run it again"}};
    return problem;
  }
  if (is_judged) {
    warn_of_missing_tests(problem);
    check_groups(problem, faults);
    if (spec_is_sound) check_test_contents(problem, faults);
    for (Diagnostic& fault : ungrouped_faults(problem.ungrouped)) {
      if (spec_is_sound) faults.push_back(std::move(fault));  // else a group may be misread
    }
  }
  if (!location.reference.empty()) problem.reference = location.reference;
  if (purpose >= Purpose::kRegenerate && problem.reference.empty()) {
    // A problem can be sound without one, and a faulty spec may have named it.
    Diagnostics ignored;
    find_default_reference(problem, !spec_is_sound                ? ignored
                                    : purpose == Purpose::kVerify ? problem.warnings
                                                                  : faults);
  }
  // They come last, as there may be enough of them to crowd out the rest.
  if (purpose != Purpose::kRegenerate)
    problem.warnings.insert(problem.warnings.end(), left_out.begin(), left_out.end());
  return problem;
}

}  // namespace

Diagnostics ungrouped_faults(const std::vector<Test>& tests) {
  Diagnostics faults;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (i > 0 && top_folder(tests[i]) == top_folder(tests[i - 1])) continue;
    faults.push_back({tests[i].input.path(), 0,
                      "this test is in no group of the spec, so it would not be judged; move it "
                      "into a group's folder, or add its folder to 'groups:'"});
  }
  return faults;
}

Problem load_faulty_problem(const ProblemLocation& location, Purpose purpose, Diagnostics& faults) {
  Problem problem;
  problem.id = location.id;
  try {
    problem = read_problem(location, purpose, faults);
    if (location.was_accepted_before) warn_if_read_otherwise_before(problem);
  } catch (const InputError& error) {
    faults = error.diagnostics();
  }
  problem.cached_folders = location.prepared;
  if (!location.unpacked.empty()) problem.cached_folders.push_back(location.unpacked);
  if (!faults.empty()) require_undamaged(problem);
  name_the_zip(location, faults);
  name_the_zip(location, problem.warnings);
  return problem;
}

void name_the_zip(const ProblemLocation& location, Diagnostics& diagnostics) {
  if (location.zip.empty()) return;
  for (Diagnostic& each : diagnostics) {
    for (std::string* text : {&each.file, &each.message}) {
      *text = replace_all(*text, location.unpacked.string(), location.zip.string());
    }
  }
}

void require_undamaged(const Problem& problem) {
  if (std::ranges::all_of(problem.cached_folders, is_intact)) return;
  throw DamagedCache(fmt::format(
      "the copy of {} in the cache was changed while it was in use; run the command again, and if "
      "something keeps cleaning that folder, set JUDGE_CACHE to another",
      problem.id));
}

Problem load_problem(const ProblemLocation& location, Purpose purpose) {
  Diagnostics faults;
  Problem problem = load_faulty_problem(location, purpose, faults);
  if (!faults.empty()) throw InputError(faults);
  return problem;
}

}  // namespace judge

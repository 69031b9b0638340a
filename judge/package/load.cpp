#include "package/load.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "model/scoring.h"
#include "package/formats.h"
#include "package/manifest.h"
#include "package/test_files.h"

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
  std::map<std::string, Group*> groups;
  for (Group& group : problem.groups) groups[group.name] = &group;
  for (Test& test : tests) {
    const auto found = groups.find(top_folder(test));
    (found != groups.end() ? found->second->tests : problem.ungrouped).push_back(std::move(test));
  }
}

void check_group(const Group& group, const Path& spec, Problem& problem, Diagnostics& faults) {
  if (group.tests.empty() && !group.is_optional) {
    faults.push_back(
        {spec, group.spec_line,
         fmt::format("group '{}' has no tests; {}", group.name,
                     !group.generate.empty() ? "run `judge regen` to generate them"
                                             : "put NAME.in and NAME.ans in " +
                                                   (problem.test_folder / group.name).string())});
  } else if (!group.points && !group.is_optional && !group.is_public &&
             group_points(problem, group) == 0) {
    problem.warnings.push_back(
        {spec, group.spec_line,
         fmt::format(
             "group '{}' is worth nothing, as the others take all 100 points; give it 'points:'",
             group.name)});
  }
  for (const Test& test : group.tests) {
    if (test.answer.empty() && problem.needs_answers()) {
      faults.push_back({test.input, 0,
                        fmt::format("this test has no answer; add {}.ans beside it, or run `judge "
                                    "regen` to have the reference write it",
                                    test.input.stem().string())});
    }
    for (const Path& path : {test.input, test.answer}) {
      if (!path.empty() && access(path.c_str(), R_OK) != 0) {
        const std::string fault =
            errno == ENOENT
                ? "it is missing, or a link to a missing file; restore that file"
                : fmt::format("cannot read it: {}; check its permissions", errno_text());
        faults.push_back({path, 0, fault});
      }
    }
  }
}

void warn_of_unjudged_tests(Problem& problem) {
  if (problem.folder != problem.test_folder && holds_inputs(problem.folder)) {
    problem.warnings.push_back({problem.folder, 0,
                                fmt::format("the .in files here are not judged; tests belong in {}",
                                            problem.test_folder.string())});
  }
  for (const auto& [name, hash] : read_manifest(problem.test_folder)) {
    const Path input = problem.test_folder / (name + ".in");
    if (!is_file(input)) {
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
  if (purpose == Purpose::kDescribe || !problem.preparation.tests.empty() ||
      problem.preparation.needs_empty_file)
    return;
  if (problem.groups.empty())
    faults.push_back(
        {problem.spec, 0,
         fmt::format("this {} package has no tests; generate or add them", problem.format)});
  for (const Group& group : problem.groups) check_group(group, problem.spec, problem, faults);
}

Problem read_problem(const ProblemLocation& location, Purpose purpose, Diagnostics& faults) {
  Problem problem{.id = location.id,
                  .title = location.id,
                  .folder = location.folder,
                  .spec = location.spec,
                  .reference_folder = location.reference_folder,
                  .test_folder = location.test_folder,
                  .warnings = location.warnings};
  if (location.is_foreign) {
    read_foreign(location, problem);
    check_package(location, purpose, problem, faults);
    return problem;
  }
  problem.statements = find_statements(problem.folder);
  if (!location.spec.empty()) faults = read_spec(location.spec, purpose, problem);
  const bool spec_is_sound = faults.empty();

  const bool is_judged = purpose == Purpose::kJudge || purpose == Purpose::kVerify;
  Diagnostics stray_files;
  std::vector<Test> tests =
      find_tests(problem.test_folder, is_judged ? problem.warnings : stray_files);
  if (problem.groups.empty()) {
    group_by_folder(std::move(tests), problem);
  } else {
    group_by_spec(std::move(tests), problem);
  }

  if (is_judged && problem.groups.empty()) {
    faults.push_back({problem.test_folder, 0,
                      "there are no tests here; add pairs of files such as 1.in and 1.ans"});
  }
  if (is_judged && is_file(problem.test_folder / kRegenPlanName)) {
    faults = {
        {problem.test_folder, 0,
         "`judge regen` has replaced only some of these files; wait for it, or run it again"}};
    return problem;
  }
  if (is_judged) {
    warn_of_unjudged_tests(problem);
    for (const Group& group : problem.groups) check_group(group, location.spec, problem, faults);
    for (Diagnostic& fault : ungrouped_faults(problem.ungrouped)) {
      if (spec_is_sound) faults.push_back(std::move(fault));  // else a group may be misread
    }
  }
  if (!location.reference.empty()) problem.reference = location.reference;
  if (purpose >= Purpose::kRegenerate && problem.reference.empty()) {
    // A problem can be sound without one, and a faulty spec may have named it.
    find_default_reference(problem, !spec_is_sound                ? stray_files
                                    : purpose == Purpose::kVerify ? problem.warnings
                                                                  : faults);
  }
  return problem;
}

}  // namespace

Diagnostics ungrouped_faults(const std::vector<Test>& tests) {
  Diagnostics faults;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (i > 0 && top_folder(tests[i]) == top_folder(tests[i - 1])) continue;
    faults.push_back({tests[i].input, 0,
                      "this test is in no group of the spec, so it would not be judged; move it "
                      "into a group's folder, or add its folder to 'groups:'"});
  }
  return faults;
}

Problem load_faulty_problem(const ProblemLocation& location, Purpose purpose, Diagnostics& faults) {
  Problem problem{.id = location.id};
  try {
    problem = read_problem(location, purpose, faults);
  } catch (const InputError& error) {
    faults = error.diagnostics();
  }
  if (location.zip.empty()) return problem;
  for (Diagnostic& fault : faults) {  // The user knows the zip, not its copy in the cache.
    for (std::string* text : {&fault.file, &fault.message}) {
      *text = replace_all(*text, location.unpacked.string(), location.zip.string());
    }
  }
  return problem;
}

Problem load_problem(const ProblemLocation& location, Purpose purpose) {
  Diagnostics faults;
  Problem problem = load_faulty_problem(location, purpose, faults);
  if (!faults.empty()) throw InputError(faults);
  return problem;
}

}  // namespace judge

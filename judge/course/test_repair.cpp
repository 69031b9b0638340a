#include "course/test_repair.h"

#include <fmt/format.h>

#include <set>

#include "author/regen.h"
#include "author/validator.h"
#include "compare/comparer.h"
#include "hosting/refusal.h"
#include "package/manifest.h"

namespace judge {
namespace {

struct PlacedTest {
  const Group* group = nullptr;
  const Test* test = nullptr;
};

std::vector<PlacedTest> placed_tests(const Problem& problem) {
  std::vector<PlacedTest> tests;
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests) tests.push_back({group, &test});
  }
  return tests;
}

std::set<Path> input_files(const Problem& problem) {
  std::set<Path> files;
  for (const PlacedTest& each : placed_tests(problem)) files.insert(each.test->input.path());
  return files;
}

bool lies_in(const Path& file, const Path& folder) {
  return !file.empty() && is_within(real_path(file), real_path(folder));
}

// "data/a07.in" becomes "data/a08.in", and "big.in" becomes "big1.in".
Path numbered_after(const Path& file, int step) {
  constexpr std::size_t kMostDigits = 9;
  std::string name = file.filename();
  const std::size_t last = name.find_last_of("0123456789");
  if (last == std::string::npos)
    return file.parent_path() / (file.stem().string() + std::to_string(step)) += file.extension();
  std::size_t first = last;
  while (first > 0 && is_digit(name[first - 1]) && last - first + 1 < kMostDigits) --first;
  const std::size_t width = last - first + 1;
  name.replace(first, width,
               fmt::format("{:0{}}", std::stoi(name.substr(first, width)) + step, width));
  return file.parent_path() / name;
}

class Repairer {
 public:
  Repairer(const Drafts& drafts, const std::string& id, const Executor* executor)
      : location_(drafts.locate(id)), executor_(executor) {
    Diagnostics ignored;  // The repair may be their cure.
    before_ = load_faulty_problem(location_, Purpose::kJudge, ignored);
  }

  Diagnostics run(const TestRepair& repair) {
    if (repair.name.empty()) {
      add(repair);
    } else if (repair.removes) {
      remove(*find(repair.name).test);
    } else {
      const PlacedTest found = find(repair.name);
      warn_of_effects(*found.test, repair);
      fill(*found.group, *found.test, repair);
      require_inputs(input_files(before_));
    }
    return warnings_;
  }

 private:
  PlacedTest find(const std::string& name) const {
    for (const PlacedTest& each : placed_tests(before_)) {
      if (each.test->name == name) return each;
    }
    not_found("test");
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(cause + "; download the problem, change it, and replace the whole package");
  }

  [[noreturn]] void refuse_as_listed() const {
    refuse("this package's own settings list its tests, so one cannot be added or removed here");
  }

  void require_own_file(const Path& file) const {
    if (!lies_in(file, before_.folder) || file.filename() == kEmptyFileName)
      refuse("the package has no file of its own for that part of the test");
  }

  // Each format decides for itself which files are tests, so the result is read again.
  void require_inputs(const std::set<Path>& wanted) const {
    Diagnostics faults;
    const Problem after = load_faulty_problem(location_, Purpose::kJudge, faults);
    const bool is_as_wanted = input_files(after) == wanted && !after.preparation.is_needed();
    if (!faults.empty() && (is_as_wanted || !before_.is_package())) throw InputError(faults);
    if (!is_as_wanted) refuse_as_listed();
  }

  void add(const TestRepair& repair) {
    const std::vector<Group*> groups = before_.all_groups();
    const auto group = std::ranges::find(groups, repair.group, &Group::name);
    if (group == groups.end() || (*group)->tests.empty()) not_found("group");
    const Test& last = (*group)->tests.back();
    if (!repair.input || (!repair.answer && !repair.solves && !last.answer.empty()))
      throw InputError("a new test needs an input and an answer; give both");
    Test made = last;
    for (int step = 1; is_file(made.input.path()) || is_file(made.answer.path()); ++step) {
      made.input = numbered_after(last.input.path(), step);
      if (!last.answer.empty()) made.answer = numbered_after(last.answer.path(), step);
    }
    made.name = Path(repair.group) / made.input.path().stem();
    fill(**group, made, repair);
    std::set<Path> wanted = input_files(before_);
    wanted.insert(made.input.path());
    require_inputs(wanted);
    const Problem after = load_problem(location_, Purpose::kJudge);
    for (const PlacedTest& each : placed_tests(after)) {
      if (each.test->input.path() == made.input.path() && each.group->name != repair.group)
        refuse_as_listed();
    }
  }

  void remove(const Test& test) {
    if (find(test.name).group->tests.size() == 1)
      refuse("this is the only test of its group, which would have to go too");
    require_own_file(test.input.path());
    for (const Content* file : {&test.input, &test.answer}) {
      if (!sharers(test, *file).empty()) refuse_as_listed();
      if (lies_in(file->path(), before_.folder)) fs::remove(file->path());
    }
    std::set<Path> wanted = input_files(before_);
    wanted.erase(test.input.path());
    require_inputs(wanted);
  }

  Strings sharers(const Test& test, const Content& file) const {
    Strings names;
    for (const PlacedTest& each : placed_tests(before_)) {
      if (each.test != &test && !file.empty() &&
          (each.test->input == file || each.test->answer == file))
        names.push_back(each.test->name);
    }
    return names;
  }

  void warn_of_effects(const Test& test, const TestRepair& repair) {
    const Strings others = sharers(test, repair.input ? test.input : test.answer);
    if (!others.empty())
      warnings_.push_back(
          {"", 0, "these tests use the same file, and changed too: " + join(others, ", ")});
    if (repair.input && read_manifest(before_.test_folder).contains(test.name))
      warnings_.push_back(
          {"", 0, "a generator made this input, so `judge regen` would undo the change"});
  }

  void replace_file(const Path& file, const Blob& content) const {
    require_own_file(file);
    fs::remove(file);
    write_new_file(file, content);
  }

  void fill(const Group& group, const Test& test, const TestRepair& repair) {
    if (!repair.input && !repair.answer && !repair.solves)
      throw InputError("give the test a new input or a new answer");
    if (repair.input) replace_file(test.input.path(), repair.input->open());
    const Blob input = prepare_data(test.input.open(), before_.rules_for(test).comparison);
    if (repair.input) validate(group, test, input);
    if (!repair.answer && !repair.solves) return;
    const Path answer = test.answer.empty() ? Path(test.input.path()).replace_extension(".ans")
                                            : test.answer.path();
    replace_file(answer, repair.solves ? solve(test, input) : repair.answer->open());
  }

  void validate(const Group& group, const Test& test, const Blob& input) {
    if (before_.validators.empty()) return;
    std::string objection;
    try {
      const auto is_own = [&](const Path& file) { return lies_in(file, before_.folder); };
      if (executor_ == nullptr || !std::ranges::all_of(before_.validators, is_own))
        throw InputError("it cannot be run here");
      objection = Validator(before_, *executor_).objection(group, test, input);
    } catch (const InputError& error) {
      warnings_.push_back(
          {"", 0, fmt::format("the validator has not checked this input: {}", error.what())});
    }
    if (!objection.empty()) throw InputError(objection + "; correct the input");
  }

  Blob solve(const Test& test, const Blob& input) const {
    Problem solver = before_;
    solver.reference = own_solution(location_);
    solver.validators.clear();
    solver.rules = before_.rules_for(test);
    const std::optional<Blob> answer = solver.reference.empty() || executor_ == nullptr
                                           ? std::nullopt
                                           : reference_answer(solver, test.name, input, *executor_);
    if (!answer)
      throw InputError("this problem has no solution that can write the answer; give it yourself");
    return *answer;
  }

  ProblemLocation location_;
  const Executor* executor_;
  Problem before_;
  Diagnostics warnings_;
};

}  // namespace

Path own_solution(const ProblemLocation& location) {
  Diagnostics ignored;
  const Problem problem = load_faulty_problem(location, Purpose::kRegenerate, ignored);
  const bool writes_answers = problem.facts().interactor == nullptr &&
                              problem.facts().needs_answers &&
                              problem.rules.comparison.mode != CompareMode::kPattern;
  return writes_answers && lies_in(problem.reference, location.folder) &&
                 fs::exists(problem.reference)
             ? problem.reference
             : Path();
}

Diagnostics repair_test(const Drafts& drafts, const std::string& id, const TestRepair& repair,
                        const Executor* executor) {
  return Repairer(drafts, id, executor).run(repair);
}

}  // namespace judge

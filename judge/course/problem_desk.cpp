#include "course/problem_desk.h"

#include <fmt/format.h>

#include "author/prepare.h"
#include "author/regen.h"
#include "course/planning.h"
#include "course/problem_versions.h"
#include "course/uploaded_packages.h"
#include "engine/jury.h"
#include "hosting/refusal.h"
#include "hosting/rejudging.h"
#include "package/statement.h"
#include "report/json_values.h"

namespace judge {
namespace {

void append(const Diagnostics& more, Diagnostics& all) {
  all.insert(all.end(), more.begin(), more.end());
}

LogEntry addition_of(const Strings& ids) {
  return {"add_problems", {{"problem_ids", array_of(ids, json_text)}}};
}

// The form has no files, so its faults name its own parts.
[[noreturn]] void throw_in_forms_words(Diagnostics faults) {
  for (Diagnostic& each : faults) {
    if (each.file.starts_with("testdata/")) {
      each.file =
          "test " + Path(each.file).lexically_relative("testdata").replace_extension().string();
    } else if (each.file == "spec.yaml" || each.file.starts_with("reference/")) {
      each.file.clear();
    }
    each.message = replace_all(each.message, "the reference", "your solution");
    if (each.message.starts_with("it does not compile"))
      each.message.replace(0, 2, "your solution");
    if (mentions(each.message, "printed nothing on any test"))
      each.message = "your solution printed nothing on any test; have it print the answers";
  }
  throw InputError(faults);
}

}  // namespace

Library shipped_library(const Path& shipped_folder) {
  return {real_path(shipped_folder / "problems").parent_path(), {}};
}

ProblemDesk::ProblemDesk(Course& course, Cache& cache, Path shipped_folder, const Viewer& teacher)
    : course_(course),
      cache_(cache),
      shipped_folder_(std::move(shipped_folder)),
      deed_{teacher},
      drafts_(course.folder()) {}

const Executor& ProblemDesk::executor() const {
  if (!course_.judges().tools().is_local()) {
    conflict(
        "that needs a program to be run here, and this server was started with --no-local; start "
        "it without that, or upload a package that has all its answers and its time limit");
  }
  return course_.judges().tools().executor;
}

void ProblemDesk::require_free(const std::string& id) const {
  if (fs::exists(course_.folder() / "problems" / id) || fs::exists(drafts_.folder(id))) {
    conflict(fmt::format(
        "the course has another problem called '{}'; give this one another id, or replace that one "
        "on its own page",
        id));
  }
}

Problem ProblemDesk::load_package(ProblemLocation& location, Diagnostics& warnings) const {
  // Those who load take an InputError for the package's fault, so this is asked afterwards.
  bool needs_running = false;
  Diagnostics faults;
  const auto prepare = [&](const Problem& problem) {
    needs_running = true;
    return prepare_package(problem, cache_, executor(), unwatched);
  };
  Problem problem = load_prepared(location, Purpose::kJudge, prepare, &faults);
  if (needs_running) executor();
  if (faults.empty()) warn_of_unshown(location, problem);
  Diagnostics told = faults.empty() ? problem.warnings : faults;
  for (const Path& folder : location.prepared) told = relative_to(folder, told);
  if (!faults.empty()) throw InputError(told);
  append(told, warnings);
  return problem;
}

void ProblemDesk::draft_package(const std::string& id, const ProblemLocation& location,
                                const Problem& problem, Diagnostics& warnings) const try {
  drafts_.copy_in(id, location, problem, libraries());
  check_draft(id, warnings);
} catch (const InputError& error) {
  fs::remove_all(drafts_.folder(id));
  Diagnostics faults = error.diagnostics();
  name_the_zip(location, faults);
  throw InputError(faults);
}

// A problem that would give every hand-in JE is refused.
Problem ProblemDesk::check_draft(const std::string& id, Diagnostics& warnings) const {
  Problem problem;
  tell_faults_relative_to(drafts_.folder(id), [&] {
    problem = load_problem(drafts_.locate(id), Purpose::kJudge);
    if (problem.preparation.is_needed())
      throw InputError("this package still needs its tests or its time limit made; upload it");
    require_markable(problem);
    const Task task = make_task(problem, libraries());
    if (course_.judges().tools().is_local()) {
      const Jury jury(task, executor());
    } else if (!problem.programs().empty()) {
      warnings.push_back({id, 0,
                          "this server compiles nothing, so its checker has not been tried; hand "
                          "in a solution yourself"});
    }
  });
  return problem;
}

AddedProblems ProblemDesk::add_each(std::vector<ProblemLocation> locations, const std::string& id,
                                    const Path& origin) {
  if (!id.empty() && locations.size() > 1) {
    throw InputError(fmt::format("this file has {} problems, which keep their own ids; give none",
                                 locations.size()));
  }
  AddedProblems result;
  const auto add = [&](ProblemLocation& location) {
    const std::string name = parse_course_id(id.empty() ? location.id : id);
    Diagnostics warnings;
    const Problem problem = load_package(location, warnings);
    if (has_same_problem(course_.folder(), name, problem, libraries()))
      return result.unchanged.push_back(name);
    require_free(name);
    draft_package(name, location, problem, warnings);
    result.added.push_back(name);
    append(relative_to(origin, warnings), result.warnings);
  };
  std::exception_ptr first_fault;
  for (ProblemLocation& location : locations) {
    try {
      tell_faults_relative_to(origin, [&] { add(location); });
    } catch (const InputError& error) {
      if (!first_fault) first_fault = std::current_exception();
      result.failed.emplace_back(location.id, without_flags(error.what()));
    }
  }
  if (result.failed.size() == locations.size()) std::rethrow_exception(first_fault);
  if (!result.added.empty()) publish_drafts(addition_of(result.added));
  return result;
}

AddedProblems ProblemDesk::add_package(const Path& file, const std::string& id) {
  return add_each(locate_uploaded(file, drafts_, cache_), id, file.parent_path());
}

AddedProblems ProblemDesk::add_shipped(const std::string& name, const std::string& id) {
  const Library library = shipped_library(shipped_folder_);
  choose(name, library.ids());
  return add_each({library.locate_id(name)}, id, library.root());
}

ProblemChange ProblemDesk::draft_exercise(const std::string& id, const Exercise& exercise,
                                          const std::optional<Exercise>& earlier) const try {
  ProblemChange change;
  const Path folder = drafts_.folder(id);
  tell_faults_relative_to(folder, [&] {
    const bool must_run = write_exercise(exercise, earlier, folder, shipped_folder_ / "templates",
                                         libraries().languages);
    if (must_run) {
      const Changes made = regenerate(load_problem(drafts_.locate(id), Purpose::kRegenerate), {},
                                      cache_, executor(), unwatched);
      change.warnings = made.warnings;
      for (const std::string& file : made.changed)
        change.changed_answers.push_back(Path(file).replace_extension());
    }
    Problem problem = check_draft(id, change.warnings);
    warn_of_unshown(drafts_.locate(id), problem);
    append(problem.warnings, change.warnings);
  });
  if (std::ranges::none_of(exercise.tests, &ExerciseTest::is_public))
    change.warnings.push_back({"", 0, no_public_test_warning(id)});
  const auto empty = std::ranges::count_if(
      exercise.tests, [](const ExerciseTest& test) { return test.input.open().size() == 0; });
  if (empty > 0 && empty < std::ssize(exercise.tests))
    change.warnings.push_back(
        {"", 0, "some tests have an empty input; remove any left by mistake"});
  change.warnings = relative_to(folder, change.warnings);
  return change;
} catch (const Refusal&) {
  throw;
} catch (const InputError& error) {
  throw_in_forms_words(error.diagnostics());
}

AddedProblems ProblemDesk::add_exercise(const Exercise& exercise, const std::string& id) {
  require_free(parse_course_id(id));
  AddedProblems result{.added = {id}, .warnings = draft_exercise(id, exercise, {}).warnings};
  publish_drafts(addition_of(result.added));
  return result;
}

ProblemChange ProblemDesk::replace_package(const std::string& id, const Path& file) {
  std::vector<ProblemLocation> locations = locate_uploaded(file, drafts_, cache_);
  const auto chosen = locations.size() == 1
                          ? locations.begin()
                          : std::ranges::find(locations, id, &ProblemLocation::id);
  if (chosen == locations.end()) {
    throw InputError(
        fmt::format("this file has {} problems, and none is called '{}'; upload one alone",
                    locations.size(), id));
  }
  ProblemChange change;
  tell_faults_relative_to(file.parent_path(), [&] {
    draft_package(id, *chosen, load_package(*chosen, change.warnings), change.warnings);
  });
  change.warnings = relative_to(file.parent_path(), change.warnings);
  return publish_change(id, "package", change);
}

ProblemChange ProblemDesk::rewrite_exercise(const std::string& id, const Exercise& exercise,
                                            const Exercise& earlier) {
  return publish_change(id, "exercise", draft_exercise(id, exercise, earlier));
}

ProblemChange ProblemDesk::repair(const std::string& id, const TestRepair& repair) {
  const bool runs = repair.solves || course_.judges().tools().is_local();
  const Executor* means = runs ? &executor() : nullptr;
  drafts_.copy_in(id, whole_problem_folder(course_.folder(), id));
  ProblemChange change;
  tell_faults_relative_to(drafts_.folder(id),
                          [&] { change.warnings = repair_test(drafts_, id, repair, means); });
  check_draft(id, change.warnings);
  change.warnings = relative_to(drafts_.folder(id), change.warnings);
  return publish_change(id, "test", change);
}

ProblemChange ProblemDesk::restore(const std::string& id, const std::string& version) {
  drafts_.copy_in(id, earlier_version(course_.folder(), id, version));
  ProblemChange change;
  check_draft(id, change.warnings);
  return publish_change(id, "restore", change);
}

void ProblemDesk::remove(const std::string& id) {
  const CourseView view = course_.ledger().view(deed_.by);
  for (const Assignment& each : view.records.assignments) {
    if (each.has(id)) {
      conflict(
          fmt::format("the assignment '{}' has this problem; take it out of that first", each.id));
    }
  }
  publish({"remove_problem", {{"problem_id", id}}}, [&](const std::function<void()>& then) {
    std::optional<ProblemSwap> swap;
    if (is_folder(course_.folder() / "problems" / id)) swap.emplace(course_.folder(), id, Path());
    then();
    if (swap) swap->keep();
  });
  cancel_previews(id);
}

Diagnostics ProblemDesk::add_problems_of(const AssignmentCopy& copy, json::object& members) {
  Diagnostics warnings;
  tell_faults_relative_to(copy.library, [&] {
    warnings = draft_problems_of_copy(copy, course_.folder(), drafts_, libraries(), members);
  });
  const Strings ids = drafts_.ids();
  for (const std::string& id : ids) check_draft(id, warnings);
  if (!ids.empty()) publish_drafts(addition_of(ids));
  return warnings;
}

// `swap` changes the folder, and takes that back if what it is given throws.
void ProblemDesk::publish(const LogEntry& entry,
                          const std::function<void(std::function<void()>)>& swap) {
  bool has_reloaded = false;
  try {
    swap([&] {
      has_reloaded = true;
      course_.reload(deed_, std::nullopt);
      course_.ledger().write(deed_,
                             [&](const CourseView&, CourseBatch& batch) { batch.log = entry; });
    });
  } catch (const std::exception&) {
    if (has_reloaded) course_.reload(deed_, std::nullopt);
    throw;
  }
}

void ProblemDesk::publish_drafts(const LogEntry& entry) {
  publish(entry, [&](const std::function<void()>& then) { drafts_.put_in_place(then); });
}

ProblemChange ProblemDesk::publish_change(const std::string& id, const char* how,
                                          ProblemChange change) {
  const auto digest = [&] {
    const CourseView view = course_.ledger().view(deed_.by);
    const OfferedProblem* problem = view.records.offered().find_problem(id);
    return problem != nullptr ? problem->task.value().digest() : std::string();
  };
  const std::string before = digest();
  publish_drafts({"change_problem", {{"problem_id", id}, {"how", how}}});
  const CourseView view = course_.ledger().view(deed_.by);
  change.outdated = find_outdated({view.records, view.history})[id].size();
  if (digest() == before) return change;
  try {
    cancel_previews(id);
    if (change.outdated > 0) change.rejudging = start_rejudge(course_, deed_, {.problem = id});
  } catch (const std::runtime_error& error) {
    change.warnings.push_back(
        {"", 0,
         fmt::format("the change is saved, but its preview has not started: {}", error.what())});
  }
  return change;
}

void ProblemDesk::cancel_previews(const std::string& id) {
  const CourseView view = course_.ledger().view(deed_.by);
  for (const auto& [number, rejudging] : view.records.rejudgings) {
    if (rejudging.status == Rejudging::Status::kOpen && rejudging.asked.problem == id)
      close_rejudge(course_, deed_, number, false);
  }
}

}  // namespace judge

#include "course/drafts.h"

#include <fmt/format.h>

#include <list>

#include "course/problem_versions.h"
#include "course/settings.h"
#include "hosting/problem_copy.h"
#include "hosting/refusal.h"
#include "task/serial.h"

namespace judge {

Drafts::Drafts(const Path& course)
    : course_(course), staging_(course), root_(short_path(staging_.path())) {
  std::error_code error;
  fs::create_directory(root_ / "problems", error);
  if (error) throw_system_error("write in " + course.string(), error.value());
}

ProblemLocation Drafts::locate(const std::string& id) const {
  return Library(root_, {}).locate_id(id);
}

Strings Drafts::ids() const {
  return Library(root_, {}).ids();
}

void Drafts::copy_in(const std::string& id, const ProblemLocation& location, const Problem& problem,
                     const Libraries& libraries) const try {
  require_markable(problem);
  if_undamaged(problem, [&] {
    tell_faults_relative_to(folder(id),
                            [&] { copy_problem(location, problem, libraries, root_, id); });
    return true;
  });
} catch (const std::runtime_error&) {
  std::error_code ignored;
  fs::remove_all(folder(id), ignored);
  throw;
}

void Drafts::copy_in(const std::string& id, const Path& from) const {
  std::error_code error;
  fs::copy(from, folder(id), fs::copy_options::recursive, error);
  if (error) throw_system_error("copy " + from.string(), error.value());
}

void Drafts::put_in_place(const std::function<void()>& then) const {
  const Path all = course_ / "problems";
  const Strings made = ids();
  const auto added = std::ranges::count_if(made, [&](auto& id) { return !is_folder(all / id); });
  const auto present = is_folder(all) ? std::ranges::count_if(list_folder(all), is_folder) : 0;
  if (std::cmp_greater(present + added, limits::kCourseProblems)) {
    conflict(fmt::format("a course may have {} problems; remove some that are not used",
                         limits::kCourseProblems));
  }
  std::list<ProblemSwap> swaps;
  for (const std::string& id : made) swaps.emplace_back(course_, id, folder(id));
  if (then) then();
  for (ProblemSwap& each : swaps) each.keep();
}

Diagnostics relative_to(const Path& folder, Diagnostics diagnostics) {
  for (const Path& spelling : {real_path(folder), folder, short_path(real_path(folder))}) {
    for (Diagnostic& each : diagnostics) {
      if (each.file == spelling) each.file.clear();
      for (std::string* text : {&each.file, &each.message})
        *text = replace_all(*text, spelling.string() + '/', "");
    }
  }
  return diagnostics;
}

void tell_faults_relative_to(const Path& folder, const std::function<void()>& work) try {
  work();
} catch (const Refusal&) {
  throw;
} catch (const TooLarge& error) {
  throw TooLarge(relative_to(folder, error.diagnostics()));
} catch (const InputError& error) {
  throw InputError(relative_to(folder, error.diagnostics()));
}

bool judge_alike(const Problem& one, Problem other, const Libraries& libraries) {
  other.id = one.id;
  return write_task(make_task(one, libraries)) == write_task(make_task(other, libraries));
}

bool has_same_problem(const Path& course, const std::string& id, const Problem& problem,
                      const Libraries& libraries) try {
  const Problem kept = load_problem(Library(course, {}).locate_id(id), Purpose::kJudge);
  const auto is_same_text = [](const auto& one, const auto& other) {
    return one.first == other.first && same_bytes(Blob::open(one.second), Blob::open(other.second));
  };
  const bool are_untitled = kept.title == kept.id && problem.title == problem.id;
  return (are_untitled || kept.title == problem.title) &&
         kept.sources.constants == problem.sources.constants &&
         std::ranges::equal(kept.statements, problem.statements, is_same_text) &&
         judge_alike(kept, problem, libraries);
} catch (const InputError&) {
  return false;
}

}  // namespace judge

#include "course/uploaded_packages.h"

#include "package/foreign.h"
#include "package/fps.h"

namespace judge {
namespace {

std::vector<ProblemLocation> lemon_problems(const ProblemLocation& contest) {
  std::vector<ProblemLocation> tasks;
  for (const std::string& name : lemon_tasks(contest.spec)) tasks.emplace_back(contest).id = name;
  if (tasks.empty()) throw InputError(contest.zip, "this contest has no tasks; add one");
  return tasks;
}

// Folders side by side, each with its own settings, are not one problem's groups of tests.
std::vector<ProblemLocation> packages_inside(const ProblemLocation& whole, const Library& library,
                                             Cache& cache) {
  std::vector<ProblemLocation> inner;
  const Path listed = whole.folder / "problems";
  for (const Path& each : list_folder(is_folder(listed) ? listed : whole.folder)) {
    if (!is_folder(each)) continue;
    ProblemLocation location = library.locate(each, cache);
    location.zip = whole.zip;
    location.unpacked = whole.unpacked;
    inner.push_back(std::move(location));
  }
  const auto is_bare = [](const ProblemLocation& each) { return each.spec.empty(); };
  if (std::ranges::all_of(inner, is_bare)) return {whole};
  return inner;
}

}  // namespace

std::vector<ProblemLocation> locate_uploaded(const Path& file, const Drafts& drafts, Cache& cache) {
  const std::string name = file.filename();
  if (lower_extension(file) == ".cdf") {
    throw InputError(name,
                     "this file has no tests in it; zip it together with its data folder, and "
                     "upload that");
  }
  if (!contains(Strings{".zip", ".kpp"}, lower_extension(file)) && !is_fps_file(file))
    throw InputError(name, "this is not a package; upload a zip, or an FPS file");
  const Library library(drafts.root(), {});
  std::vector<ProblemLocation> all;
  tell_faults_relative_to(file.parent_path(), [&] {
    all = library.locate_each(file, cache);
    const ProblemLocation first = all.front();
    try {
      if (lower_extension(first.spec) == ".cdf") all = lemon_problems(first);
      if (first.spec.empty()) all = packages_inside(first, library, cache);
    } catch (const InputError& error) {
      Diagnostics faults = error.diagnostics();
      name_the_zip(first, faults);
      throw InputError(faults);
    }
  });
  return all;
}

}  // namespace judge

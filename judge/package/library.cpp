#include "package/library.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/zip.h"
#include "package/formats.h"
#include "package/fps.h"
#include "package/test_files.h"

namespace judge {
namespace {

Path find_spec(const Path& folder) {
  for (const char* name : {"spec.yaml", "spec.yml"}) {
    if (is_file(folder / name)) return folder / name;
  }
  // Judging with the default limits instead would give wrong verdicts without a word.
  for (const Path& path : is_folder(folder) ? list_folder(folder) : Paths{}) {
    const std::string name = to_lower(path.filename().string());
    if (contains(Strings{"spec.yaml", "spec.yml", "spec.yaml.txt", "spec.yml.txt"}, name)) {
      throw InputError(path, "a spec must be a readable file called spec.yaml; rename it");
    }
  }
  return {};
}

bool is_foreign_marker(const Path& file) {
  return contains(Strings{"problem.yaml", "problem.xml", "config.yaml", "config.yml", "init.yml",
                          "task.yaml", "problem.json", "problem.conf"},
                  file.filename()) &&
         !is_file(file.parent_path() / "spec.yaml");
}

// "FILE:TASK", or a file alone. Both are empty if there is no such file.
std::pair<Path, std::string> file_and_task(const std::string& name) {
  if (is_file(name)) return {name, ""};
  for (std::size_t at = name.find(':'); at != std::string::npos; at = name.find(':', at + 1)) {
    if (is_file(name.substr(0, at))) return {name.substr(0, at), name.substr(at + 1)};
  }
  return {};
}

ProblemLocation locate_lemon(const Path& file, const std::string& task) {
  const Path folder = file.has_parent_path() ? file.parent_path() : ".";
  return ProblemLocation{.id = task.empty() ? file.stem().string() : task,
                         .folder = folder,
                         .spec = file,
                         .reference_folder = folder,
                         .test_folder = folder,
                         .is_foreign = true};
}

ProblemLocation locate_folder(const Path& folder, Path spec = {}, bool has_tests_elsewhere = false,
                              bool is_bare = false) {
  const Path real = real_path(folder);
  if (spec.empty()) spec = find_spec(folder);
  const Path marker = spec.empty() || is_foreign_marker(spec) ? foreign_marker(folder) : Path();
  if (!marker.empty() && !is_bare)
    return {.id = real.filename(),
            .folder = folder,
            .spec = marker,
            .reference_folder = folder,
            .test_folder = folder,
            .is_foreign = true};
  ProblemLocation location{real.filename(), folder, spec, folder, folder};
  if (is_folder(folder / "reference")) location.reference_folder = folder / "reference";
  // With a spec and no tests yet, testdata/ is for regen to make.
  Diagnostics ignored;
  if (has_tests_elsewhere || is_folder(folder / "testdata") ||
      (!spec.empty() && find_tests(folder, ignored).empty())) {
    location.test_folder = folder / "testdata";
  }
  return location;
}

// In a library the tests and solutions have homes of their own, unless the problem holds them.
ProblemLocation in_library(ProblemLocation location, const Path& root) {
  if (location.is_foreign) return location;
  const Path reference = short_path(root / "reference" / location.id);
  const Path tests = short_path(root / "testdata" / location.id);
  if (is_folder(reference) && !is_folder(location.folder / "reference")) {
    location.reference_folder = reference;
  }
  const bool self_contained =
      is_folder(location.folder / "testdata") || is_folder(location.folder / "reference");
  if (is_folder(tests) ? !is_folder(location.folder / "testdata")
                       : !self_contained && !is_folder(location.test_folder)) {
    location.test_folder = tests;
  }
  return location;
}

// Any of a library problem's three homes stands for the whole problem.
ProblemLocation locate_path(const Path& folder, const Path& spec) {
  const Path real = real_path(folder);
  const Path home = real.parent_path().filename();
  const Path root = real.parent_path().parent_path();
  if (home == "problems") return in_library(locate_folder(folder, spec), root);
  const Path main_home = short_path(root / "problems" / real.filename());
  if (spec.empty() && (home == "testdata" || home == "reference") && is_folder(main_home)) {
    return in_library(locate_folder(main_home), root);
  }
  return locate_folder(folder, spec);
}

ProblemLocation locate_zip(const Path& zip, Cache& cache) {
  Path folder = cache.unpack(Hasher().add("zip 2").add(Blob::open(zip)).hex(), [&] {
    const ZipLimits allowed{.kept_dot_file = ".timelimit", .follows_links = true};
    return fit_for_folder(zip, read_zip(zip, Blob::open(zip), allowed));
  });
  const Path unpacked = folder;
  Paths inner = list_folder(folder);
  std::erase_if(inner, [](const Path& path) { return !is_folder(path); });
  if (inner.size() == 1 && !is_problem_folder(folder)) folder = inner[0];
  ProblemLocation location = locate_folder(folder);
  location.id = zip.stem();
  location.zip = zip;
  location.unpacked = unpacked;
  return location;
}

bool is_zip(const Path& file) {
  return contains(Strings{".zip", ".kpp"}, lower_extension(file));
}

Paths problem_sets_in(const ProblemLocation& unzipped) {
  return is_problem_folder(unzipped.folder) ? Paths() : fps_files(unzipped.folder);
}

// The FPS files that it is, or that it holds instead of a problem.
Paths problem_sets_in(const Path& file, Cache& cache) {
  if (!is_zip(file)) return is_fps_file(file) ? Paths{file} : Paths();
  return problem_sets_in(locate_zip(file, cache));
}

ProblemLocation locate_fps(const Paths& sets, const Path& file, const std::string& task,
                           Cache& cache) {
  const Path folder = unpack_fps(sets, file, task, cache);
  ProblemLocation location = locate_folder(folder);
  location.id = std::ranges::all_of(task, is_digit)
                    ? file.stem().string() + (task.empty() ? "" : '-' + task)
                    : replace_all(task, "/", "-");
  location.zip = file.string() + (task.empty() ? "" : ':' + task);
  location.unpacked = folder;
  return location;
}

}  // namespace

bool is_problem_folder(const Path& folder) {
  if (is_file(folder / "spec.yaml") || is_file(folder / "spec.yml")) return true;
  if (!is_folder(folder / "problems") && !foreign_marker(folder).empty()) return true;
  return !is_folder(folder / "problems") &&
         (holds_inputs(folder) || is_folder(folder / "testdata"));
}

Library::Library(const Path& root, const Path& shipped) : root_(real_path(root)) {
  if (!root.empty()) {
    if (is_folder(root / "problems") || is_folder(root / "testdata")) return;
    throw InputError(root, "--root must name a folder that has problems/ in it");
  }
  while (!is_folder(root_ / "problems") && root_.has_relative_path()) root_ = root_.parent_path();
  is_shipped_ = !is_folder(root_ / "problems");
  if (is_shipped_) root_ = real_path(shipped / "problems").parent_path();
}

bool Library::has(const std::string& id) const {
  return !id.empty() && !mentions(id, "/") && !is_litter(id) &&
         (is_folder(root_ / "problems" / id) || is_folder(root_ / "testdata" / id));
}

Strings Library::ids() const {
  Strings ids;
  for (const char* home : {"problems", "testdata"}) {
    if (!is_folder(root_ / home)) continue;
    for (const Path& path : list_folder(root_ / home)) {
      if (is_folder(path)) ids.push_back(path.filename());
    }
  }
  std::sort(ids.begin(), ids.end(), natural_less);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

ProblemLocation Library::locate_id(const std::string& id, bool was_accepted_before) const {
  const Path folder = short_path(root_ / "problems" / id);
  ProblemLocation location = locate_folder(folder, {}, is_folder(root_ / "testdata" / id),
                                           was_accepted_before && is_newly_read(folder));
  location.was_accepted_before = was_accepted_before;
  location.id = id;
  return in_library(location, root_);
}

std::vector<ProblemLocation> Library::locate_each(const std::string& name, Cache& cache) const {
  const Paths sets = is_file(name) ? problem_sets_in(name, cache) : Paths();
  const std::size_t count = sets.empty() ? 0 : count_fps_problems(sets);
  if (count < 2) return {locate(name, cache)};
  std::vector<ProblemLocation> all;
  for (std::size_t i = 1; i <= count; ++i)
    all.push_back(locate_fps(sets, name, std::to_string(i), cache));
  return all;
}

ProblemLocation Library::locate(const std::string& name, Cache& cache) const {
  const Path path = name;
  // A student's own folder often has the problem's name, and a sample in it.
  if (has(name) && !is_file(path / "spec.yaml")) {
    ProblemLocation location = locate_id(name);
    if (is_problem_folder(path) && real_path(path) != real_path(location.test_folder)) {
      location.warnings.push_back(
          {"", 0, fmt::format("using the library's {0}; for the folder here, write ./{0}", name)});
    }
    return location;
  }
  if (is_folder(path)) return locate_path(path, {});
  const auto [file, task] = file_and_task(name);
  if (lower_extension(file) == ".cdf") return locate_lemon(file, task);
  if (is_fps_file(file)) return locate_fps({file}, file, task, cache);
  if (is_zip(file)) {
    ProblemLocation unzipped = locate_zip(file, cache);
    if (const Paths sets = problem_sets_in(unzipped); !sets.empty())
      return locate_fps(sets, file, task, cache);
    if (is_file(path)) return unzipped;
  }
  if (is_file(path)) {
    const std::string extension = lower_extension(path);
    if (extension == ".yaml" || extension == ".yml" || is_foreign_marker(path)) {
      return locate_path(path.has_parent_path() ? path.parent_path() : ".", path);
    }
    throw InputError(path,
                     "this is not a problem; the problem comes first, and is an id from "
                     "`judge list`, a folder, a spec.yaml, a zip or an FPS file");
  }
  throw InputError(fmt::format("'{}' is neither a file or folder, nor a problem in {}; {}",
                               excerpt(name, 200), (root_ / "problems").string(),
                               suggest(path.filename().string(), ids())));
}

}  // namespace judge

#include "package/library.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/zip.h"
#include "package/formats.h"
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
  return contains(Strings{"problem.yaml", "problem.xml", "config.yaml", "config.yml", "init.yml"},
                  file.filename()) &&
         !is_file(file.parent_path() / "spec.yaml");
}

// "contest.cdf", or "contest.cdf:task".
std::optional<ProblemLocation> locate_lemon(const std::string& name) {
  const std::size_t end = to_lower(name).rfind(".cdf");
  const Path file = name.substr(0, end + 4);
  if (end == std::string::npos || !is_file(file) || (end + 4 < name.size() && name[end + 4] != ':'))
    return std::nullopt;
  const Path folder = file.has_parent_path() ? file.parent_path() : ".";
  return ProblemLocation{.id = end + 5 < name.size() ? name.substr(end + 5) : file.stem().string(),
                         .folder = folder,
                         .spec = file,
                         .reference_folder = folder,
                         .test_folder = folder,
                         .is_foreign = true};
}

ProblemLocation locate_folder(const Path& folder, Path spec = {},
                              bool has_tests_elsewhere = false) {
  const Path real = real_path(folder);
  if (spec.empty()) spec = find_spec(folder);
  const Path marker = spec.empty() || is_foreign_marker(spec) ? foreign_marker(folder) : Path();
  if (!marker.empty())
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
    return read_zip(zip, Blob::open(zip), {.kept_dot_file = ".timelimit"});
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

ProblemLocation Library::locate_id(const std::string& id) const {
  ProblemLocation location =
      locate_folder(short_path(root_ / "problems" / id), {}, is_folder(root_ / "testdata" / id));
  location.id = id;
  return in_library(location, root_);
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
  if (std::optional<ProblemLocation> task = locate_lemon(name)) return *task;
  if (is_file(path)) {
    const std::string extension = lower_extension(path);
    if (extension == ".zip" || extension == ".kpp") return locate_zip(path, cache);
    if (extension == ".yaml" || extension == ".yml" || path.filename() == "problem.xml") {
      return locate_path(path.has_parent_path() ? path.parent_path() : ".", path);
    }
    throw InputError(path,
                     "this is not a problem; the problem comes first, and is an id from "
                     "`judge list`, a folder, a spec.yaml or a zip");
  }
  throw InputError(fmt::format("'{}' is neither a file or folder, nor a problem in {}; {}",
                               excerpt(name, 200), (root_ / "problems").string(),
                               suggest(path.filename().string(), ids())));
}

}  // namespace judge

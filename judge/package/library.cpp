#include "package/library.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/zip.h"

namespace judge {
namespace {

bool holds_inputs(const Path& folder) {
  if (!is_folder(folder)) return false;
  const Paths paths = list_folder(folder);
  return std::any_of(paths.begin(), paths.end(),
                     [](const Path& path) { return lower_extension(path) == ".in"; });
}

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
    if (contains(Strings{"problem.yaml", "problem.xml", "config.yaml", "config.yml", "init.yml"},
                 name)) {
      throw InputError(path,
                       "this is another judge's format, whose limits and checker would be "
                       "ignored; describe the problem in a spec.yaml beside it");
    }
  }
  return {};
}

ProblemLocation locate_folder(const Path& folder, Path spec = {}) {
  const Path real = real_path(folder);
  if (spec.empty()) spec = find_spec(folder);
  ProblemLocation location{real.filename(), folder, spec, folder, folder};
  if (is_folder(folder / "reference")) location.reference_folder = folder / "reference";
  if (is_folder(folder / "testdata")) {
    location.test_folder = folder / "testdata";
  } else if (!spec.empty() && !holds_inputs(folder)) {
    location.test_folder = folder / "testdata";  // for regen to make, unless groups are here
    for (const Path& inner : list_folder(folder)) {
      if (holds_inputs(inner)) location.test_folder = folder;
    }
  }
  return location;
}

// In a library the tests and solutions have homes of their own, unless the problem holds them.
ProblemLocation in_library(ProblemLocation location, const Path& root) {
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

ProblemLocation locate_path(const Path& folder, const Path& spec) {
  const ProblemLocation location = locate_folder(folder, spec);
  const Path parent = real_path(folder).parent_path();
  return parent.filename() == "problems" ? in_library(location, parent.parent_path()) : location;
}

ProblemLocation locate_zip(const Path& zip, Cache& cache) {
  Path folder =
      cache.unpack(Hasher().add("zip 1").add(Blob::open(zip)).hex(), [&] { return read_zip(zip); });
  const Paths top = list_folder(folder);
  if (top.size() == 1 && is_folder(top[0])) folder = top[0];
  ProblemLocation location = locate_folder(folder);
  location.id = zip.stem();
  location.is_archive = true;
  return location;
}

}  // namespace

Library::Library(const Path& root, const Path& shipped) : root_(real_path(root)) {
  if (!root.empty()) {
    if (is_folder(root / "problems") || is_folder(root / "testdata")) return;
    throw InputError(root, "--root must name a folder that has problems/ in it");
  }
  while (!is_folder(root_ / "problems") && root_.has_relative_path()) root_ = root_.parent_path();
  if (!is_folder(root_ / "problems")) root_ = real_path(shipped / "problems").parent_path();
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
  ProblemLocation location = locate_folder(short_path(root_ / "problems" / id));
  location.id = id;
  return in_library(location, root_);
}

ProblemLocation Library::locate(const std::string& name, Cache& cache) const {
  const Path path = name;
  if (has(name) && !is_file(path / "spec.yaml")) return locate_id(name);
  if (is_folder(path)) return locate_path(path, {});
  if (is_file(path)) {
    const std::string extension = lower_extension(path);
    if (extension == ".zip") return locate_zip(path, cache);
    if (extension == ".yaml" || extension == ".yml") {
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

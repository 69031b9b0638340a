#include "engine/handed_in.h"

#include <fmt/format.h>

#include "base/zip.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

// "a/b/c" may be called "a/b/c", "b/c" or "c", longest first.
Strings endings(std::string name) {
  Strings result = {name};
  while (mentions(name, "/")) result.push_back(name.erase(0, name.find('/') + 1));
  return result;
}

Paths names_of(const FileSet& files) {
  Paths names;
  for (const auto& [name, blob] : files) names.emplace_back(name);
  return names;
}

}  // namespace

HandedIn::HandedIn(const Path& path, const Problem& problem) {
  if (is_folder(path)) {
    match(path, files_below(path), problem);
  } else if (lower_extension(path) == ".zip") {
    unzipped_ = read_zip(path);
    match(path, names_of(unzipped_), problem);
  } else {
    Blob::open(path);
    match(path, {path}, problem);
  }
}

HandedIn::HandedIn(FileSet files, const Problem& problem) : unzipped_(std::move(files)) {
  match("submission", names_of(unzipped_), problem);
}

void HandedIn::match(const Path& origin, const Paths& files, const Problem& problem) {
  // A file may leave out its group's folder, where its name alone points to one test.
  std::map<std::string, Strings> tests_called;
  for (const Group& group : problem.groups) {
    for (const Test& test : group.tests) {
      for (const std::string& name : endings(test.name)) tests_called[name].push_back(test.name);
    }
  }
  for (const Path& file : files) {
    if (lower_extension(file) != ".out") continue;
    for (const std::string& name : endings(Path(file).replace_extension())) {
      const auto found = tests_called.find(name);
      if (found == tests_called.end()) continue;
      const Strings& tests = found->second;
      if (tests.size() > 1 && !contains(tests, name)) {
        throw InputError(file,
                         fmt::format("it could be for any of the tests {}; put it in a folder "
                                     "named after its group",
                                     join(tests, ", ")));
      }
      const auto [other, is_new] = by_test_.emplace(tests.size() > 1 ? name : tests[0], file);
      if (!is_new) {
        throw InputError(
            file, fmt::format("{} is for the same test; remove one", other->second.string()));
      }
      break;
    }
  }
  if (by_test_.empty()) {
    throw InputError(origin, fmt::format("{} is an output-only problem; hand in a folder or zip of "
                                         "files named after its tests, such as {}.out",
                                         problem.id, tests_called.begin()->second.front()));
  }
}

std::optional<Blob> HandedIn::output_for(const Test& test) const {
  const auto file = by_test_.find(test.name);
  if (file == by_test_.end()) return std::nullopt;
  return unzipped_.empty() ? Blob::open(file->second) : unzipped_.at(file->second);
}

}  // namespace judge

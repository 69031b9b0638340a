#include "package/formats.h"

#include <fmt/format.h>

#include "package/foreign.h"

namespace judge {
namespace {

// Hydro and Luogu both have a config.yml, but Luogu's keys are the names of files.
bool is_luogu(const Path& config) {
  const std::vector<Setting> entries = Setting::load(config).items();
  return std::any_of(entries.begin(), entries.end(),
                     [](const Setting& each) { return mentions(each.key(), "."); });
}

void require_earlier_needs(const Problem& problem) {
  Strings earlier;
  for (const Group& group : problem.groups) {
    for (const std::string& needed : group.needs) {
      const bool is_missing_sample = needed == "sample";
      if (!contains(earlier, needed) && !is_missing_sample)
        Package::refuse(problem.spec, fmt::format("{} depending on {}, which is no earlier group",
                                                  excerpt(group.name), excerpt(needed)));
    }
    earlier.push_back(group.name);
  }
}

}  // namespace

Path foreign_marker(const Path& folder) {
  for (const char* name : {"problem.xml", "init.yml", "config.yaml", "config.yml",
                           "testdata/config.yaml", "problem.yaml", "domjudge-problem.ini"}) {
    if (is_file(folder / name)) return folder / name;
  }
  for (const Path& file : is_folder(folder / "data") ? list_folder(folder) : Paths()) {
    if (lower_extension(file) == ".cdf") return file;
  }
  const bool is_bare_kattis =
      is_folder(folder / "data/secret") &&
      (is_folder(folder / "submissions") || is_folder(folder / "problem_statement") ||
       is_file(folder / ".timelimit"));
  return is_bare_kattis ? folder / "problem.yaml" : Path();
}

void read_foreign(const ProblemLocation& location, Problem& problem) {
  const Path name = location.spec.filename();
  const bool is_hydro = name == "problem.yaml" && !is_folder(location.folder / "data") &&
                        is_folder(location.folder / "testdata");
  const Package package(location, problem);
  package.file(location.spec.has_parent_path() ? location.spec.lexically_relative(location.folder)
                                               : name);
  std::pair reader("Kattis", &read_kattis);
  if (name == "problem.xml") reader = {"Polygon", read_polygon};
  if (name == "init.yml") reader = {"DMOJ", read_dmoj};
  if (lower_extension(name) == ".cdf") reader = {"LemonLime", read_lemon};
  if (name.stem() == "config" || is_hydro) reader = {"Hydro", read_hydro};
  if (name.stem() == "config" && is_luogu(location.spec)) reader = {"Luogu", read_luogu};
  problem.format = reader.first;
  problem.test_folder = location.folder;
  reader.second(package);
  require_earlier_needs(problem);
}

}  // namespace judge

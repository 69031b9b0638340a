#include "hosting/problem_copy.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <set>

#include "base/hash.h"
#include "base/limits.h"
#include "hosting/database.h"
#include "package/foreign.h"
#include "package/load.h"
#include "package/manifest.h"
#include "package/statement.h"
#include "store/publish.h"
#include "task/differences.h"
#include "task/serial.h"

namespace judge {
namespace {

// Follows links, so that the copy stands alone; but none that leads out of `bounds`, if that is
// given.
class FolderCopier {
 public:
  explicit FolderCopier(Path bounds = {}) : bounds_(std::move(bounds)) {}

  // A file or a folder, if it is there.
  void copy(const Path& from, const Path& to, int depth = 0) {
    if (depth > 2 * limits::kTestFolderDepth) refuse(from);
    if ((!bounds_.empty() && !is_within(real_path(from), bounds_)) || is_file(to)) return;
    if (is_file(from)) {
      const Blob content = Blob::open(from);
      bytes_ += content.size();
      if (++files_ > limits::kProblemFiles || bytes_ > limits::kProblemBytes)
        refuse(from.parent_path());
      write_new_file(to, content);
    } else if (is_folder(from) && (depth == 0 || !is_file(from / kDatabaseName))) {
      Paths paths = list_folder(from);
      paths.insert(paths.end(), {from / kManifestName, from / ".timelimit"});
      for (const Path& path : paths) copy(path, to / path.filename(), depth + 1);
    }
  }

  // Those that lie in `home` keep their places below it.
  void copy_each(const Paths& paths, const Path& home, const Path& to) {
    for (const Path& path : paths) {
      const Path name = path.lexically_normal().lexically_relative(home.lexically_normal());
      if (!path.empty() && !name.empty() && !contains(name, "..")) copy(path, to / name);
    }
  }

 private:
  [[noreturn]] static void refuse(const Path& folder) {
    throw InputError(folder,
                     fmt::format("the problem is over the limit of {} files or {}, or its "
                                 "links form a loop; give it a folder of its own",
                                 limits::kProblemFiles, format_size(limits::kProblemBytes)));
  }

  Path bounds_;
  std::size_t files_ = 0;
  std::uint64_t bytes_ = 0;
};

Source try_loading(const Path& program, const Problem& problem, const Libraries& libraries) try {
  return program.empty() ? Source() : load_tool(program, problem, libraries);
} catch (const InputError&) {
  return {};  // If judging needs this program, making the task says so.
}

// Adds the headers and modules that they take from the problem's folder.
Paths with_companions(Paths programs, const Problem& problem, const Languages& languages) {
  for (const Path& program : Paths(programs)) {
    const Source source = try_loading(program, problem, {languages});
    for (const auto& [name, text] : source.files) {
      if (!source.original_names.contains(name)) programs.push_back(problem.folder / name);
    }
  }
  return programs;
}

// But for the tests.
Paths files_that_judge(const Problem& problem) {
  Paths paths;
  for (const JuryProgram* program : problem.programs()) paths.push_back(program->source);
  for (const auto& [name, file] : problem.work_files) paths.push_back(file.path());
  for (const auto& [language, files] : problem.sources.graders) {
    for (const NamedContent& file : files) paths.push_back(file.content.path());
  }
  return paths;
}

Paths test_files(const Problem& problem) {
  Paths paths = {problem.test_folder / kManifestName};
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests)
      paths.insert(paths.end(), {test.input.path(), test.answer.path()});
  }
  for (const Sample& sample : problem.samples.value_or(std::vector<Sample>()))
    paths.push_back(sample.transcript);
  return paths;
}

Paths solution_files(const Problem& problem, const Languages& languages) {
  if (!is_folder(problem.reference_folder)) return {};
  if (problem.reference_folder != problem.folder) return {problem.reference_folder};
  Paths paths = list_folder(problem.folder);
  std::erase_if(paths, [](const Path& path) { return path.stem() != "solution"; });
  paths.push_back(problem.reference);
  for (const LabelledSolution& each : problem.solutions) paths.push_back(each.source);
  return with_companions(paths, problem, languages);
}

// Other formats give a problem a folder of its own. Ours may share one with a class's programs,
// and LemonLime's holds a whole contest.
void copy_files(const ProblemLocation& from, const Problem& problem, const Languages& languages,
                const Path& to) {
  FolderCopier copier(from.is_foreign ? real_path(from.folder) : Path());
  if (lower_extension(from.spec) == ".cdf") {
    write_new_file(to / from.spec.filename(), Blob::of(lemon_task_alone(from.spec, from.id)));
  } else if (from.is_foreign) {
    for (const Path& folder : from.prepared) FolderCopier().copy(folder, to);
    copier.copy(from.folder, to);
    // Polygon keeps statements in folders such as .html, which would pass for litter.
    return copier.copy_each(files_for_contestants(problem), from.folder, to);
  } else if (!from.spec.empty()) {
    copier.copy(from.spec, to / "spec.yaml");
  }
  const auto place_of = [&](const Path& home, const char* name) {
    return home == from.folder ? to : to / name;
  };
  for (const Paths& paths : {with_companions(setters_programs(problem), problem, languages),
                             files_that_judge(problem), files_for_contestants(problem)})
    copier.copy_each(paths, from.folder, to);
  copier.copy_each(test_files(problem), from.test_folder, place_of(from.test_folder, "testdata"));
  if (from.is_foreign) return;
  // Even an empty one decides what the group of loose tests is called.
  if (is_folder(from.test_folder / "tests"))
    fs::create_directories(place_of(from.test_folder, "testdata") / "tests");
  copier.copy_each(solution_files(problem, languages), from.reference_folder,
                   place_of(from.reference_folder, "reference"));
}

// One that is added may bring others with it.
void add_machines_headers(const Problem& problem, const Problem& copy, const Libraries& libraries) {
  const Paths originals = setters_programs(problem);
  const Paths copies = setters_programs(copy);
  for (std::size_t i = 0; i < std::min(originals.size(), copies.size()); ++i) {
    FileTexts present = try_loading(copies[i], copy, {libraries.languages}).files;
    if (present.empty()) continue;
    for (const auto& [name, text] : try_loading(originals[i], problem, libraries).files) {
      if (present.contains(name) || is_file(copy.folder / name)) continue;
      write_new_file(copy.folder / name, Blob::of(text));
      present = try_loading(copies[i], copy, {libraries.languages}).files;
    }
  }
}

// Changes when anything in the folder is added, removed, replaced or written.
std::string state_of(const Path& folder) {
  Hasher state;
  const auto add = [&](const Path& path) {
    struct stat facts = {};
    stat(path.c_str(), &facts);
    state.add(fmt::format("{} {} {} {} {}", path.string(), facts.st_ino, facts.st_size,
                          facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec));
  };
  add(folder);
  std::error_code error;
  for (fs::recursive_directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error))
    add(each->path());
  return state.hex();
}

constexpr int kBackupTries = 50;

// Never half of one version and half of the next. False if the problem is gone.
bool back_up_problem(const Path& from, const Path& to) {
  for (int tries = 0; tries < kBackupTries; ++tries) {
    const std::string before = state_of(from);
    if (!is_folder(from)) return false;
    try {
      FolderCopier().copy(from, to);
      if (state_of(from) == before) return true;
    } catch (const InputError&) {
      if (state_of(from) == before) throw;
    }
    fs::remove_all(to);
  }
  throw InputError(from, "it keeps changing, so it cannot be copied; try again when it is at rest");
}

std::set<Path> problem_names(const Path& folder) {
  std::set<Path> names;
  if (!is_folder(folder / "problems")) return names;
  for (const fs::directory_entry& each : list_entries(folder / "problems")) {
    std::error_code ignored;
    if (each.is_directory(ignored)) names.insert(each.path().filename());
  }
  return names;
}

}  // namespace

void copy_problem(const ProblemLocation& from, const Problem& problem, const Libraries& libraries,
                  const Path& contest_folder, const std::string& id) {
  const std::string original = write_task(make_task(problem, libraries));
  copy_files(from, problem, libraries.languages, contest_folder / "problems" / id);
  try {
    Problem copy = load_problem(Library(contest_folder, {}).locate_id(id), Purpose::kJudge);
    Paths needed = files_that_judge(copy);
    for (const auto& [name, file] : copy.attachments) needed.push_back(file);
    for (const Path& file : needed) {
      if (!file.empty() && !is_within(real_path(file), real_path(copy.folder)))
        throw InputError(file.string() + " lies outside it");
    }
    add_machines_headers(problem, copy, libraries);
    copy.id = problem.id;
    const Strings differences =
        task_differences(original, write_task(make_task(copy, {libraries.languages, {}})));
    if (!differences.empty()) throw InputError(differences.front());
  } catch (const InputError& error) {
    throw InputError(from.folder,
                     fmt::format("a copy of it does not work; move all that its spec names into "
                                 "its own folder. The copy says: {}",
                                 error.diagnostics().front().message));
  }
}

void back_up_folder(const Path& folder, const Path& destination, const char* database_name,
                    const Strings& files) {
  const Database database(folder, Database::Mode::kOpen, database_name);
  publish_folder(destination, [&](const Path& staging) {
    for (int tries = 0; tries < kBackupTries; ++tries) {
      // The database's copy may refer to any problem that was there before it, or is there after.
      std::set<Path> names = problem_names(folder);
      database.copy_to(staging / database_name);
      names.merge(problem_names(folder));
      for (const std::string& name : files) {
        if (is_file(folder / name)) write_new_file(staging / name, Blob::open(folder / name));
        if (is_folder(folder / name)) back_up_problem(folder / name, staging / name);
      }
      if (std::ranges::all_of(names, [&](const Path& name) {
            return back_up_problem(folder / "problems" / name, staging / "problems" / name);
          }))
        return;
      for (const Path& made : Paths(fs::directory_iterator(staging), {})) fs::remove_all(made);
    }
    throw InputError(folder, "its problems keep changing; try again when they are at rest");
  });
}

}  // namespace judge

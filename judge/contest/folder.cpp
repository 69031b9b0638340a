#include "contest/folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <cctype>

#include "base/limits.h"
#include "contest/database.h"
#include "package/load.h"
#include "package/manifest.h"
#include "store/publish.h"

namespace judge {
namespace {

// Follows links, so that the copy stands alone; but none that leads out of `bounds`, if that is
// given.
class FolderCopier {
 public:
  explicit FolderCopier(Path bounds = {}) : bounds_(std::move(bounds)) {}
  void copy(const Path& from, const Path& to, int depth = 0) {
    constexpr int kDeepest = 2 * limits::kTestFolderDepth;
    if (depth > kDeepest) refuse(from);
    Paths paths = list_folder(from);
    paths.insert(paths.end(), {from / kManifestName, from / ".timelimit"});
    for (const Path& path : paths) {
      if ((!bounds_.empty() && !is_within(real_path(path), bounds_)) ||
          is_file(to / path.filename()))
        continue;
      if (is_folder(path) && !is_file(path / kDatabaseName)) {
        copy(path, to / path.filename(), depth + 1);
      } else if (is_file(path)) {
        const Blob content = Blob::open(path);
        bytes_ += content.size();
        if (++files_ > limits::kProblemFiles || bytes_ > limits::kProblemBytes) refuse(from);
        write_new_file(to / path.filename(), content);
      }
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

// Gathers a problem's homes into one self-contained folder.
void copy_problem(const ProblemLocation& from, const Path& to) {
  if (from.is_foreign) {
    if (!from.prepared.empty()) FolderCopier().copy(from.prepared, to);
    return FolderCopier(real_path(from.folder)).copy(from.folder, to);
  }
  FolderCopier copier;
  if (is_folder(from.folder)) copier.copy(from.folder, to);
  for (const auto& [home, name] :
       {std::pair(from.reference_folder, "reference"), {from.test_folder, "testdata"}}) {
    const bool is_copied = home == from.folder || home == from.folder / name;
    if (!is_copied && is_folder(home)) copier.copy(home, to / name);
  }
  if (!from.spec.empty() && from.spec.filename() != "spec.yaml") {
    fs::rename(to / from.spec.filename(), to / "spec.yaml");
  }
}

// "Spring Cup" gives "Spring-Cup". A name that is mostly in another script gives nothing.
std::string api_id_like(const std::string& name) {
  if (is_api_id(name)) return name;
  std::string id;
  for (const char c : name) {
    if (static_cast<unsigned char>(c) >= 0x80) return "";
    if (std::isalnum(c) != 0) {
      id += c;
    } else if (!id.empty() && !id.ends_with('-')) {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return is_api_id(id) ? id : "";
}

void add_problem(const ProblemLocation& location, ProblemEntry entry, const Path& staging,
                 NewContest& contest) {
  const Problem original = load_problem(location, Purpose::kJudge);
  contest.warnings.insert(contest.warnings.end(), original.warnings.begin(),
                          original.warnings.end());
  entry.id = api_id_like(location.id);
  if (entry.id.empty()) entry.id = "problem-" + to_lower(entry.label);
  if (entry.id != location.id && original.title == location.id) {
    entry.title = excerpt(original.title, limits::kNameCharacters - 3);
  }
  if (is_folder(staging / "problems" / entry.id)) {
    throw InputError(
        fmt::format("two problems are called '{}'; name each once, or rename a folder", entry.id));
  }
  copy_problem(location, staging / "problems" / entry.id);
  try {
    load_problem(Library(staging, {}).locate_id(entry.id), Purpose::kJudge);
  } catch (const InputError& error) {
    throw InputError(location.folder,
                     fmt::format("a copy of it does not work; move all that its spec names into "
                                 "its own folder. The copy says: {}",
                                 error.diagnostics().front().message));
  }
  contest.settings.problems.push_back(entry);
}

}  // namespace

NewContest create_contest(const Path& folder, const ContestOrder& order) {
  if (order.problems.size() + order.warm_ups.size() > limits::kContestProblems) {
    throw InputError(fmt::format("a contest may have {} problems", limits::kContestProblems));
  }
  NewContest contest{order.settings};
  Settings& settings = contest.settings;
  const std::string folder_name = real_path(folder).filename();
  settings.id = api_id_like(folder_name);
  if (settings.id.empty()) settings.id = "contest";
  if (settings.name.empty()) settings.name = excerpt(folder_name, limits::kNameCharacters - 3);

  publish_folder(folder, [&](const Path& staging) {
    for (std::size_t i = 0; i < order.problems.size(); ++i) {
      add_problem(order.problems[i], {.label = nth_label(i)}, staging, contest);
    }
    for (std::size_t i = 0; i < order.warm_ups.size(); ++i) {
      add_problem(order.warm_ups[i], {.label = fmt::format("W{}", i + 1), .is_warm_up = true},
                  staging, contest);
    }
    Batch batch;
    contest.slips = enrol_all(order.teams, batch);
    if (order.starts_now) settings.schedule.start = std::chrono::floor<std::chrono::seconds>(now());
    batch.timeline = {settings.schedule, settings.schedule};
    Database(staging, Database::Mode::kCreate).save(batch);
    publish_file(staging / kSlipsName, {Blob::of(slips_page(settings.name, contest.slips))}, 0600);
    write_new_file(staging / kSettingsName, Blob::of(format_settings(settings)));
  });
  return contest;
}

void back_up_contest(const Path& folder, const Path& destination) {
  require_contest(folder);
  Database database(folder, Database::Mode::kOpen);
  publish_folder(destination, [&](const Path& staging) {
    database.copy_to(staging / kDatabaseName);
    write_new_file(staging / kSettingsName, Blob::open(folder / kSettingsName));
    for (const Path& problem : list_folder(folder / "problems")) {
      if (is_folder(problem))
        FolderCopier().copy(problem, staging / "problems" / problem.filename());
    }
  });
}

Fd lock_contest(const Path& folder) {
  require_contest(folder);
  Fd lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) throw_system_error("lock " + folder.string());
  throw InputError(folder,
                   "another `judge contest serve` is already running on this folder; use that "
                   "one, or stop it first");
}

}  // namespace judge

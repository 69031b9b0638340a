#include "contest/edits.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/limits.h"
#include "task/differences.h"
#include "task/serial.h"

namespace judge {
namespace {

// "rules: ioi" under "rules", and "  - {id: sum, label: A}" under "  - {id: sum".
std::map<std::string, std::string> settings_by_key(const std::string& text) {
  std::map<std::string, std::string> lines;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with('#')) continue;
    const bool is_problem = line.starts_with(' ');
    lines[std::string(line.substr(0, line.find(is_problem ? ',' : ':')))] =
        trim(line.substr(is_problem ? line.find('{') : 0));
  }
  return lines;
}

void add_settings_edits(const std::string& before, const std::string& after, Edits& edits) {
  auto old = settings_by_key(before);
  for (const auto& [key, line] : settings_by_key(after)) {
    const std::string was = std::exchange(old[key], "");
    if (was == line) continue;
    edits.push_back({"", was.empty() ? fmt::format("`{}` was added", line)
                                     : fmt::format("`{}` became `{}`", was, line)});
  }
  for (const auto& [key, line] : old) {
    if (!line.empty()) edits.push_back({"", fmt::format("`{}` was removed", line)});
  }
  if (edits.empty() && before != after) edits.push_back({"", "the order of the problems changed"});
}

void add_stamps(const Path& path, int depth, Hasher& stamps) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0 || depth > 2 * limits::kTestFolderDepth) return;
  stamps.add(fmt::format("{} {} {} {}.{}", path.string(), facts.st_ino, facts.st_size,
                         facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec));
  if (!S_ISDIR(facts.st_mode)) return;
  std::error_code error;
  for (fs::directory_iterator next(path, error), end; next != end; next.increment(error))
    add_stamps(next->path(), depth + 1, stamps);
}

}  // namespace

Snapshot snapshot_of(const Setup& setup) {
  Snapshot snapshot{format_settings(setup.settings)};
  for (const OfferedProblem& each : setup.problems)
    snapshot.tasks[each.id] = write_task(each.task.value());
  return snapshot;
}

Edits edits_between(const Snapshot& before, const Snapshot& after) {
  Edits edits;
  if (before.settings.empty()) return edits;  // It has never been sealed.
  add_settings_edits(before.settings, after.settings, edits);
  for (const auto& [id, task] : after.tasks) {
    if (!before.tasks.contains(id)) continue;
    for (const std::string& line : task_differences(before.tasks.at(id), task))
      edits.push_back({id, line});
  }
  return edits;
}

std::string to_string(const Edit& edit) {
  return (edit.problem.empty() ? kSettingsName : edit.problem) + ": " + edit.message;
}

EditWatch::EditWatch(Path folder, Libraries libraries)
    : folder_(std::move(folder)), libraries_(std::move(libraries)), stamp_(stamp()) {}

std::string EditWatch::stamp() const {
  Hasher stamps;
  Paths roots = libraries_.header_folders;
  roots.insert(roots.end(), {folder_ / kSettingsName, folder_ / "problems"});
  for (const Path& root : roots) add_stamps(root, 0, stamps);
  return stamps.hex();
}

void EditWatch::note_sealed(const std::string& stamp) {
  const std::scoped_lock lock(looking_, mutex_);
  stamp_ = stamp;
  waiting_.clear();
}

Edits EditWatch::compare(const Snapshot& sealed) const try {
  Setup setup = load_setup(folder_, Purpose::kJudge, libraries_.languages);
  add_tasks(setup, libraries_);
  return edits_between(sealed, snapshot_of(setup));
} catch (const InputError& error) {
  return {{"", std::string("this must be mended before a reload: ") + error.what()}};
}

Edits EditWatch::waiting(const std::function<Snapshot()>& sealed) {
  using Clock = std::chrono::steady_clock;
  // While one request looks, the others get the last answer.
  const std::unique_lock turn(looking_, std::try_to_lock);
  if (const auto start = Clock::now(); turn && start >= next_look_) {
    const std::string present = stamp();
    // Only a huge folder is slow to look through, and it then gets a tenth of the time.
    if (const auto cost = Clock::now() - start; cost > std::chrono::milliseconds(200))
      next_look_ = start + 10 * cost;
    if (present != stamp_) {
      Edits found = compare(sealed());
      const std::lock_guard lock(mutex_);
      stamp_ = present;
      waiting_ = std::move(found);
    }
  }
  const std::lock_guard lock(mutex_);
  return waiting_;
}

}  // namespace judge

#include "author/transaction.h"

#include <sys/stat.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "package/manifest.h"
#include "store/publish.h"

namespace judge {
namespace {

// Where new files wait, with the plan: for each change, its kind, its name and a NUL.
class Workbench {
 public:
  static constexpr char kWrite = 'W';
  static constexpr char kRemove = 'R';

  explicit Workbench(const Path& folder) : plan_(folder / kRegenPlanName) {}

  const Path& plan() const { return plan_; }
  Path path() const { return plan_.parent_path(); }
  Path new_file(std::size_t index) const { return path() / ("new" + std::to_string(index)); }
  Path old_file(std::size_t index) const { return path() / ("old" + std::to_string(index)); }

  // The plan goes first, as it must never outlast a file that it names.
  void clear() const {
    std::error_code ignored;
    fs::remove(plan_, ignored);
    fs::remove_all(path(), ignored);
  }

 private:
  Path plan_;
};

// Makes changes that it can take back, and does so unless told to keep them.
class Journal {
 public:
  explicit Journal(const Workbench& bench) : bench_(bench) {}
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() {
    for (; !renames_.empty(); renames_.pop_back()) {
      ::rename(renames_.back().second.c_str(), renames_.back().first.c_str());
    }
    bench_.clear();
    for (; !folders_.empty(); folders_.pop_back()) rmdir(folders_.back().c_str());
  }

  void make_folder(const Path& folder) {
    if (folder.empty() || is_folder(folder)) return;
    make_folder(folder.parent_path());
    if (mkdir(folder.c_str(), 0777) != 0) throw_system_error("create " + folder.string());
    folders_.push_back(folder);
  }

  void rename(const Path& from, const Path& to, const Path& name_for_user) {
    if (::rename(from.c_str(), to.c_str()) != 0)
      throw_system_error("replace " + name_for_user.string());
    renames_.emplace_back(from, to);
  }

  void keep() {
    renames_.clear();
    folders_.clear();
  }

 private:
  const Workbench& bench_;

  std::vector<std::pair<Path, Path>> renames_;
  Paths folders_;
};

}  // namespace

void Transaction::commit() const {
  if (changes_.empty()) return;
  const Workbench bench(folder_);
  Journal journal(bench);
  journal.make_folder(bench.path());
  chmod(bench.path().c_str(), 0700);
  std::string plan;
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    plan += (changes_[i].content ? Workbench::kWrite : Workbench::kRemove) +
            changes_[i].relative.string() + '\0';
    if (!changes_[i].content) continue;
    const Path target = folder_ / changes_[i].relative;
    journal.make_folder(target.parent_path());
    write_new_file(bench.new_file(i), *changes_[i].content);
    flush_to_disk(bench.new_file(i), target);
    struct stat old = {};
    if (stat(target.c_str(), &old) != 0) continue;
    if (S_ISDIR(old.st_mode)) throw_system_error("replace " + target.string(), EISDIR);
    chmod(bench.new_file(i).c_str(), old.st_mode);  // secret answers stay secret
  }
  throw_if_interrupted();
  publish_file(bench.plan(), {Blob::of(plan)}, 0600);

  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const Path target = folder_ / changes_[i].relative;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(target, ignored))) {
      journal.rename(target, bench.old_file(i), target);
    }
    if (changes_[i].content) journal.rename(bench.new_file(i), target, target);
  }
  journal.keep();
  for (const Change& change : changes_) {
    if (!change.content) rmdir((folder_ / change.relative).parent_path().c_str());  // if now empty
  }
}

void Transaction::recover(const Path& folder) {
  const Workbench bench(folder);
  const std::string plan = is_file(bench.plan()) ? Blob::open(bench.plan()).text() : "";
  const std::vector<std::string_view> steps = split(plan, '\0');
  for (std::size_t i = 0; i < steps.size() && !steps[i].empty(); ++i) {
    const Path relative = steps[i].substr(1);
    if (relative.is_absolute() || contains(relative, "..")) continue;
    const Path target = folder / relative;
    const bool is_write = steps[i].front() == Workbench::kWrite;
    const int result =
        is_write ? rename(bench.new_file(i).c_str(), target.c_str()) : unlink(target.c_str());
    if (result != 0 && errno != ENOENT) throw_system_error("replace " + target.string());
  }
  bench.clear();
}

}  // namespace judge

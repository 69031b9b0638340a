#include "author/transaction.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/interrupt.h"

namespace judge {
namespace {

// Makes changes that it can take back, and does so unless told to keep them.
class Journal {
 public:
  Journal() = default;
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() {
    undo_renames();
    for (; !folders_.empty(); folders_.pop_back()) rmdir(folders_.back().c_str());
  }

  void make_folder(const Path& folder) {
    if (folder.empty() || is_folder(folder)) return;
    make_folder(folder.parent_path());
    if (mkdir(folder.c_str(), 0777) != 0) throw_system_error("create " + folder.string());
    folders_.push_back(folder);
  }

  void rename(const Path& from, const Path& to, const Path& name_for_user) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
      const int code = errno;
      undo_renames();  // now, while the old files' folder still exists
      throw_system_error("replace " + name_for_user.string(), code);
    }
    renames_.emplace_back(from, to);
  }

  void keep() {
    renames_.clear();
    folders_.clear();
  }

 private:
  void undo_renames() {
    for (; !renames_.empty(); renames_.pop_back()) {
      ::rename(renames_.back().second.c_str(), renames_.back().first.c_str());
    }
  }

  std::vector<std::pair<Path, Path>> renames_;
  Paths folders_;
};

}  // namespace

void Transaction::commit() const {
  if (changes_.empty()) return;
  Journal journal;
  journal.make_folder(folder_);
  const TemporaryFolder staging(folder_, ".regen-");
  const auto staged = [&](const char* kind, std::size_t i) {
    return staging.path() / (kind + std::to_string(i));
  };
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    if (!changes_[i].content) continue;
    const Path target = folder_ / changes_[i].relative;
    journal.make_folder(target.parent_path());
    write_new_file(staged("new", i), *changes_[i].content);
    // Otherwise a power cut could leave an empty file under the new name.
    if (fsync(Fd(open(staged("new", i).c_str(), O_RDONLY | O_CLOEXEC)).get()) != 0) {
      throw_system_error("write " + target.string());
    }
    struct stat old = {};
    if (stat(target.c_str(), &old) != 0) continue;
    if (S_ISDIR(old.st_mode)) throw_system_error("replace " + target.string(), EISDIR);
    chmod(staged("new", i).c_str(), old.st_mode);  // secret answers stay secret
  }
  throw_if_interrupted();

  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const Path target = folder_ / changes_[i].relative;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(target, ignored))) {
      journal.rename(target, staged("old", i), target);
    }
    if (changes_[i].content) journal.rename(staged("new", i), target, target);
  }
  journal.keep();
  for (const Change& change : changes_) {
    if (!change.content) rmdir((folder_ / change.relative).parent_path().c_str());  // if now empty
  }
}

}  // namespace judge

#include "store/staging.h"

#include <fcntl.h>
#include <sys/file.h>

namespace judge {
namespace {

Fd open_staging(const Path& path) {
  return Fd(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

}  // namespace

void sweep_staging(const Path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(kPartialPrefix)) continue;
    const Fd folder = open_staging(entry->path());
    std::error_code ignored;
    if (folder && flock(folder.get(), LOCK_EX | LOCK_NB) == 0)
      fs::remove_all(entry->path(), ignored);
  }
}

StagingFolder::StagingFolder(const Path& parent) {
  sweep_staging(parent);
  do {  // Another judge's sweep may come before the lock.
    folder_.emplace(parent, kPartialPrefix);
    lock_ = open_staging(path());
    flock(lock_.get(), LOCK_EX);
  } while (!is_folder(path()));
}

}  // namespace judge

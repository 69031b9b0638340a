#include "store/publish.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "store/staging.h"

namespace judge {
namespace {

constexpr const char* kStagedName = "file";

// A link cannot replace a name, so the file first takes another. That is the same each time, so one
// that a kill has left goes at the next write.
bool give_name(const Fd& nameless, const Path& path) {
  const std::string handle = fmt::format("/proc/self/fd/{}", nameless.get());
  const auto link_as = [&](const Path& name) {
    return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  if (link_as(path)) return true;
  const Path spare =
      path.parent_path() / (kPartialPrefix + Hasher().add(path.filename().native()).hex());
  unlink(spare.c_str());
  if (!link_as(spare)) return false;
  if (rename(spare.c_str(), path.c_str()) == 0) return true;
  unlink(spare.c_str());
  return false;
}

}  // namespace

// A file with no name leaves nothing behind if the judge is killed while writing it.
PendingFile::PendingFile(Path path, std::vector<Blob> parts, unsigned mode)
    : path_(std::move(path)),
      parts_(std::move(parts)),
      mode_(mode),
      nameless_(open(path_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600)) {
  if (nameless_) {
    fill(nameless_);
  } else {
    stage();
  }
}

void PendingFile::publish() {
  if (nameless_ && give_name(nameless_, path_)) return;
  const Path staged = staging_ ? staging_->path() / kStagedName : stage();
  if (rename(staged.c_str(), path_.c_str()) != 0) throw_system_error("write " + path_.string());
}

void PendingFile::fill(const Fd& file) const {
  for (const Blob& part : parts_) part.write_to(file.get());
  fchmod(file.get(), mode_);
}

// For when the file system has no nameless files, or another judge is writing the same one.
Path PendingFile::stage() {
  Path staged = staging_.emplace(path_.parent_path()).path() / kStagedName;
  const Fd file(open(staged.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  if (!file) throw_system_error("write in " + path_.parent_path().string());
  fill(file);
  return staged;
}

void publish_file(const Path& path, const std::vector<Blob>& parts, unsigned mode) {
  PendingFile(path, parts, mode).publish();
}

void flush_to_disk(const Path& path, const Path& target) {
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || (fsync(file.get()) != 0 && errno != EINVAL))
    throw_system_error("write " + (target.empty() ? path : target).string());
}

unsigned usual_file_mode() {
  // Reading the umask sets it, so that is done once, to a mask that is harmless meanwhile.
  static const unsigned mode = [] {
    const mode_t mask = umask(022);
    umask(mask);
    return 0666 & ~mask;
  }();
  return mode;
}

void publish_folder(const Path& path, const std::function<void(const Path&)>& fill) {
  const Path target = real_path(path);
  const auto refuse = [&] {
    throw InputError(path, "it already exists, and is never overwritten; choose a new name");
  };
  std::error_code error;
  const bool exists = fs::exists(target, error);
  sweep_staging(target);
  if (exists && !(is_folder(target) && fs::is_empty(target, error))) refuse();
  const Path parent = exists ? target : target.parent_path();
  fs::create_directories(parent, error);
  if (error || access(parent.c_str(), W_OK) != 0) {
    throw InputError(path, fmt::format("cannot write there: {}; choose another place",
                                       error ? error.message() : errno_text()));
  }
  const StagingFolder staging(parent);
  fill(staging.path());
  // An empty folder is filled, not replaced: it may be the user's current one.
  for (const Path& from :
       exists ? Paths(fs::directory_iterator(staging.path()), {}) : Paths{staging.path()}) {
    const Path to = exists ? target / from.filename() : target;
    if (fs::exists(to, error)) refuse();
    if (rename(from.c_str(), to.c_str()) == 0) continue;
    if (errno == ENOTEMPTY) refuse();  // another judge was quicker
    throw_system_error("write " + to.string());
  }
  chmod(target.c_str(), 0700);
}

}  // namespace judge

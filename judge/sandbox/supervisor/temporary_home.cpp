#include "sandbox/supervisor/temporary_home.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <cstdlib>

#include "base/limits.h"
#include "sandbox/supervisor/folders.h"

namespace judge::supervisor {
namespace {

std::string make_home(const std::string& preferred_parent) {
  for (const std::string& parent : Strings{preferred_parent, "/tmp", "/var/tmp"}) {
    struct statvfs disk = {};
    if (statvfs(parent.c_str(), &disk) != 0 || (disk.f_flag & ST_NOEXEC) != 0) continue;
    std::string name = parent + "/judge-XXXXXX";
    if (mkdtemp(name.data()) != nullptr) return name;
  }
  throw std::runtime_error("no temporary folder can be written in and run from");
}

}  // namespace

TemporaryHome::TemporaryHome(const std::string& preferred_parent, const std::string& attached)
    : home_(make_home(preferred_parent)) {
  make_parents(home_ + "/work/");
  make_parents(home_ + "/program/");
  // If this fails, the program finds no attached folder, which it must be ready for anyway.
  [[maybe_unused]] const int ignored = symlink(attached.c_str(), (home_ + "/attached").c_str());
}

TemporaryHome::~TemporaryHome() {
  try {
    empty_folder(open_folder(AT_FDCWD, home_).get());
  } catch (const std::exception&) {
    return;  // There is no one left to tell.
  }
  rmdir(home_.c_str());
}

// A program that fails for lack of space must not be blamed for it.
void TemporaryHome::begin_run(std::uint64_t /*folder_bytes*/, int /*input*/) {
  struct statvfs disk = {};
  check(statvfs(home_.c_str(), &disk), "examine", home_);
  if (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < limits::kWorkFolderBytes) {
    throw std::runtime_error("no space is left on the disk that holds " + home_ +
                             "; free some, or set TMPDIR to another folder");
  }
}

void TemporaryHome::end_run() {
  empty_folder(open_folder(AT_FDCWD, home_ + "/work").get());
}

}  // namespace judge::supervisor

#include "cli/watch.h"

#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>

#include "base/interrupt.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

// Changes with every save, whether in place or by rename. Empty while there is nothing there.
std::string save_stamp(const Path& path, const Paths& ignored) try {
  std::string stamp;
  for (const Path& file : is_folder(path) ? files_below(path) : Paths{path}) {
    struct stat status = {};
    if (contains(ignored, real_path(file)) || stat(file.c_str(), &status) != 0) continue;
    stamp += fmt::format("{} {} {} {}.{}\n", file.string(), status.st_ino, status.st_size,
                         status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
  }
  return stamp;
} catch (const InputError&) {
  return "";
}

}  // namespace

// It polls, because inotify sees nothing of Windows' saves in WSL2 or in a shared folder.
void watch_saves(const Path& path, const Paths& ignored, const std::function<void()>& work) {
  constexpr int kPauseMs = 60;
  for (std::string seen = save_stamp(path, ignored);;) {
    const std::string checked = seen;
    work();
    for (std::string before; seen.empty() || seen == checked || seen != before;) {
      pollfd interrupt = {interrupt_fd(), POLLIN, 0};
      poll(&interrupt, 1, kPauseMs);
      throw_if_interrupted();
      before = std::exchange(seen, save_stamp(path, ignored));
    }
  }
}

}  // namespace judge

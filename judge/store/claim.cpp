#include "store/claim.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "base/error.h"

namespace judge {

Fd claim_folder(const Path& folder, std::string_view command) {
  Fd lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock)
    throw InputError(
        folder,
        fmt::format("cannot open this folder: {}; check its name and permissions", errno_text()));
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(folder, fmt::format("another `judge {}` is already running on this folder; "
                                         "wait until it has finished, or stop it",
                                         command));
  }
  return lock;
}

}  // namespace judge

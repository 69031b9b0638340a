#include "store/seal.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <fstream>

#include "base/hash.h"
#include "base/text.h"
#include "store/publish.h"

namespace judge {
namespace {

constexpr const char* kSealName = ".judge-seal";

std::string seal_of(const Path& folder) {
  Strings files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    struct stat status = {};
    if (entry->path().filename().native().starts_with(".judge-") ||
        lstat(entry->path().c_str(), &status) != 0 || S_ISDIR(status.st_mode)) {
      continue;
    }
    files.push_back(fmt::format("{} {}.{} {}", status.st_size, status.st_mtim.tv_sec,
                                status.st_mtim.tv_nsec,
                                entry->path().native().substr(folder.native().size())));
  }
  std::sort(files.begin(), files.end());
  return Hasher().add(join(files, "\n")).hex();
}

}  // namespace

void seal_folder(const Path& folder) {
  publish_file(folder / kSealName, {Blob::of(seal_of(folder))}, 0444);
}

bool is_intact(const Path& folder) {
  std::string seal;
  return std::getline(std::ifstream(folder / kSealName), seal) && seal == seal_of(folder);
}

}  // namespace judge

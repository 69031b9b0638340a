#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/blob.h"

namespace judge {

namespace fs = std::filesystem;

using Paths = std::vector<Path>;

// These follow links, and are false for whatever cannot be reached.
bool is_file(const Path& path);
bool is_folder(const Path& path);

// An absolute path with no links, dots or trailing slash. It need not exist.
Path real_path(const Path& path);

// True when `path` is `folder` or lies below it. Both must be real paths.
bool is_within(const Path& path, const Path& folder);

// The path as a user would type it from the current folder.
Path short_path(const Path& path);

std::string lower_extension(const Path& path);

// True for names that operating systems and tools leave behind: dot files, __MACOSX and the like.
bool is_litter(const std::string& name);

// What a folder holds apart from litter, in natural order. Throws InputError.
Paths list_folder(const Path& folder);
// The same, as entries that mostly know their type without another system call.
std::vector<fs::directory_entry> list_entries(const Path& folder);

// Throws InputError when the file is larger than `max_bytes`, the limit for `kind` ("a spec").
Blob open_limited(const Path& path, std::uint64_t max_bytes, std::string_view kind);
Blob within_limit(const Path& name, Blob content, std::uint64_t max_bytes, std::string_view kind);

// Creates a file that must not exist yet, and the folders above it.
void write_new_file(const Path& path, const Blob& content);

// A uniquely named folder that is removed, with all it holds, when this object goes.
class TemporaryFolder {
 public:
  TemporaryFolder(const Path& parent, const std::string& prefix);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace judge

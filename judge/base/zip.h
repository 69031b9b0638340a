#pragma once

#include "base/blob.h"
#include "base/limits.h"

namespace judge {

struct ZipLimits {
  std::size_t files = limits::kZipEntries;
  std::uint64_t bytes = limits::kZipBytes;
  const char* cure = "unpack it yourself and name the folder";
};

// The ordinary files of a zip, without litter. Throws InputError when the archive is damaged, is
// past the limits, or holds a link or a name that leads out of it.
FileSet read_zip(const Path& path);
FileSet read_zip(const Path& path, const Blob& content, const ZipLimits& allowed);

std::string make_zip(const FileTexts& files);

}  // namespace judge

#pragma once

#include "base/blob.h"
#include "base/clock.h"
#include "base/limits.h"

namespace judge {

struct ZipLimits {
  std::size_t files = limits::kZipEntries;
  std::uint64_t bytes = limits::kZipBytes;
  const char* cure = "unpack it yourself and name the folder";
  const char* kept_dot_file = "";  // which is no litter here
  bool follows_links = false;      // that stay within it, each to a copy of its file or folder
  const char* encoding = "";       // of names that are not Unicode
};

struct ZipEntry {
  Path name;
  bool is_ordinary = true;  // not a link, and not a name that leads out of the zip
  std::uint64_t declared_bytes = 0;
  Instant time;
  std::function<Blob(Spool&)> unpack;  // throws InputError if it is damaged or encrypted
  Path target;                         // of a link, from the top of the zip
  std::string assumed_encoding;        // of its name, as decode_name() says
};

// Visits all but the folders. Throws InputError when the archive is damaged, and TooLarge when it
// is past the limits.
void visit_zip(const Path& path, const Blob& content, const ZipLimits& allowed,
               const std::function<void(const ZipEntry&)>& visit);

// The ordinary files of a zip, without litter. Throws InputError when the archive is damaged, is
// past the limits, or holds a name that leads out of it or a link that is not followed.
FileSet read_zip(const Path& path);
FileSet read_zip(const Path& path, const Blob& content, const ZipLimits& allowed);

// Returns the files, or throws InputError if no folder could hold them under their names.
FileSet fit_for_folder(const Path& zip, FileSet files);

std::string make_zip(const FileTexts& files);

}  // namespace judge

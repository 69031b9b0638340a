#include "base/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <clocale>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "base/text.h"

namespace judge {
namespace {

// libarchive converts names to the thread's locale, and drops those that it cannot hold.
class Utf8Locale {
 public:
  Utf8Locale() : locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), old_(uselocale(locale_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(old_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_;
  locale_t old_;
};

class ZipReader {
 public:
  explicit ZipReader(const Path& path) : path_(path), file_(Blob::open(path)) {
    archive_read_support_format_zip(archive_.get());
    if (archive_read_open_fd(archive_.get(), file_.fd(), 64 * kKiB) != ARCHIVE_OK) fail();
  }

  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) fail();
    return entry;
  }

  std::string_view read() {
    throw_if_interrupted();
    const la_ssize_t count = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
    if (count < 0) fail();
    return {buffer_.data(), static_cast<std::size_t>(count)};
  }

 private:
  [[noreturn]] void fail() const {
    const char* reason = archive_error_string(archive_.get());
    throw InputError(path_,
                     fmt::format("cannot read this zip ({}); make it again, with no password",
                                 excerpt(reason != nullptr ? reason : "it is damaged")));
  }

  Path path_;
  Blob file_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  std::string buffer_ = std::string(64 * kKiB, '\0');
};

void check_limits(const Path& path, std::size_t entries, std::uint64_t bytes) {
  if (entries > limits::kZipEntries || bytes > limits::kZipBytes) {
    throw InputError(path, fmt::format("it unpacks to more than the limit of {} files or {}; "
                                       "unpack it yourself and name the folder",
                                       limits::kZipEntries, format_size(limits::kZipBytes)));
  }
}

// Refuses from the zip's table of contents, before any time is spent unpacking.
void check_declared_size(const Path& path) {
  ZipReader zip(path);
  std::uint64_t bytes = 0;
  for (std::size_t entries = 1; archive_entry* entry = zip.next(); ++entries) {
    bytes += archive_entry_size(entry);
    check_limits(path, entries, bytes);
  }
}

}  // namespace

FileSet read_zip(const Path& path) {
  const Utf8Locale locale;
  check_declared_size(path);
  ZipReader zip(path);
  Spool spool(disk_file());
  FileSet files;
  std::uint64_t bytes = 0;
  while (archive_entry* entry = zip.next()) {
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    const Path name =
        Path(replace_all(clean_name(archive_entry_pathname(entry)), "\\", "/")).lexically_normal();
    if (archive_entry_filetype(entry) != AE_IFREG || name.is_absolute() || contains(name, "..")) {
      throw InputError(path, fmt::format("'{}' is a link or leads out of the zip; make the zip "
                                         "again from ordinary files",
                                         excerpt(name.string())));
    }
    if (!name.has_filename() || std::any_of(name.begin(), name.end(), is_litter)) continue;
    for (std::string_view chunk = zip.read(); !chunk.empty(); chunk = zip.read()) {
      bytes += chunk.size();
      check_limits(path, files.size(), bytes);
      spool.write(chunk);
    }
    files[name] = spool.take();
  }
  return files;
}

}  // namespace judge

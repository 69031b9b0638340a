#include "base/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <climits>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/utf8_names.h"
#include "base/zip_writer.h"

namespace judge {
namespace {

class ZipReader {
 public:
  ZipReader(Path path, Blob file) : path_(std::move(path)), file_(std::move(file)) {
    archive_read_support_format_zip(archive_.get());
    archive_read_set_seek_callback(archive_.get(), seek);
    if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) fail();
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
  static la_ssize_t supply(archive* /*zip*/, void* self, const void** block) {
    auto& reader = *static_cast<ZipReader*>(self);
    const std::uint64_t wanted = reader.file_.slice(reader.position_, reader.packed_.size()).size();
    const ssize_t count = pread(reader.file_.fd(), reader.packed_.data(), wanted,
                                static_cast<off_t>(reader.file_.offset() + reader.position_));
    reader.position_ += std::max<ssize_t>(count, 0);
    *block = reader.packed_.data();
    return count;
  }

  static la_int64_t seek(archive* /*zip*/, void* self, la_int64_t offset, int whence) {
    auto& reader = *static_cast<ZipReader*>(self);
    if (whence == SEEK_CUR) offset += reader.position_;
    if (whence == SEEK_END) offset += static_cast<la_int64_t>(reader.file_.size());
    return offset < 0 ? ARCHIVE_FATAL : reader.position_ = offset;
  }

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
  la_int64_t position_ = 0;
  std::string packed_ = std::string(64 * kKiB, '\0');
  std::string buffer_ = std::string(64 * kKiB, '\0');
};

void check_limits(const Path& path, std::size_t files, std::uint64_t bytes,
                  const ZipLimits& allowed) {
  if (files > allowed.files || bytes > allowed.bytes) {
    throw TooLarge(path, fmt::format("it unpacks to more than the limit of {} files or {}; {}",
                                     allowed.files, format_size(allowed.bytes), allowed.cure));
  }
}

// Refuses from the zip's table of contents, before any time is spent unpacking.
void check_declared_size(const Path& path, const Blob& content, const ZipLimits& allowed) {
  ZipReader zip(path, content);
  std::uint64_t bytes = 0;
  for (std::size_t entries = 1; archive_entry* entry = zip.next(); ++entries) {
    bytes += archive_entry_size(entry);
    check_limits(path, entries, bytes, allowed);
  }
}

// A link waits for those that lie in its target, and for those on the way there.
void copy_linked_files(const Path& path, std::map<std::string, std::string> links,
                       const ZipLimits& allowed, FileSet& files) {
  constexpr int kLongestChain = 40;  // as in Linux
  std::uint64_t bytes = total_size(files);
  const auto copy_if_ready = [&](const std::pair<const std::string, std::string>& link) {
    const auto& [name, target] = link;
    const auto inner = links.lower_bound(target + '/');
    if (inner != links.end() && inner->first.starts_with(target + '/')) return false;
    FileSet copies;
    if (files.contains(target)) copies[name] = files.at(target);
    for (auto each = files.lower_bound(target + '/');
         each != files.end() && each->first.starts_with(target + '/'); ++each)
      copies[name + each->first.substr(target.size())] = each->second;
    bytes += total_size(copies);
    check_limits(path, files.size() + copies.size(), bytes, allowed);
    files.insert(copies.begin(), copies.end());
    return !copies.empty();
  };
  for (int round = 0; round < kLongestChain; ++round) std::erase_if(links, copy_if_ready);
  if (links.empty()) return;
  throw InputError(path, fmt::format("the link '{}' leads to no file in the zip; put a copy of the "
                                     "file in its place",
                                     excerpt(links.begin()->first)));
}

}  // namespace

FileSet read_zip(const Path& path) {
  return read_zip(path, Blob::open(path), {});
}

void visit_zip(const Path& path, const Blob& content, const ZipLimits& allowed,
               const std::function<void(const ZipEntry&)>& visit) {
  const Utf8Names names;
  check_declared_size(path, content, allowed);
  ZipReader zip(path, content);
  std::uint64_t bytes = 0;
  const auto unpack = [&](Spool& spool) {
    spool.take();  // whatever a damaged entry left
    for (std::string_view chunk = zip.read(); !chunk.empty(); chunk = zip.read()) {
      bytes += chunk.size();
      check_limits(path, 0, bytes, allowed);
      spool.write(chunk);
    }
    return spool.take();
  };
  while (archive_entry* entry = zip.next()) {
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    const Decoded decoded = decode_name(archive_entry_pathname(entry), allowed.encoding);
    const Path name = Path(replace_all(decoded.text, "\\", "/")).lexically_normal();
    const bool stays_inside = !name.is_absolute() && !contains(name, "..");
    const bool is_ordinary = archive_entry_filetype(entry) == AE_IFREG && stays_inside;
    if (is_ordinary && !name.has_filename()) continue;
    const char* link = stays_inside ? archive_entry_symlink(entry) : nullptr;
    visit({name, is_ordinary, static_cast<std::uint64_t>(archive_entry_size(entry)),
           Instant(std::chrono::seconds(archive_entry_mtime(entry))), unpack,
           link != nullptr ? (name.parent_path() / clean_name(link)).lexically_normal() : Path(),
           decoded.assumed});
  }
}

FileSet read_zip(const Path& path, const Blob& content, const ZipLimits& allowed) {
  Spool spool(scratch_file(allowed.bytes));
  FileSet files;
  std::map<std::string, std::string> links;
  visit_zip(path, content, allowed, [&](const ZipEntry& entry) {
    if (!entry.is_ordinary && (entry.target.empty() || !allowed.follows_links)) {
      throw InputError(
          path,
          fmt::format(
              "'{}' is a link or leads out of the zip; make the zip again from ordinary files",
              excerpt(entry.name.string())));
    }
    const Path tested =
        entry.name.filename() == allowed.kept_dot_file ? entry.name.parent_path() : entry.name;
    if (std::any_of(tested.begin(), tested.end(), is_litter)) return;
    if (entry.is_ordinary) {
      files[entry.name] = entry.unpack(spool);
    } else {
      links[entry.name] = (entry.target / "").parent_path();
    }
  });
  copy_linked_files(path, std::move(links), allowed, files);
  return files;
}

FileSet fit_for_folder(const Path& zip, FileSet files) {
  for (const auto& [name, content] : files) {
    const auto below = files.lower_bound(name + '/');
    if (below != files.end() && below->first.starts_with(name + '/')) {
      throw InputError(zip, fmt::format("'{}' is both a file and a folder in the zip; rename one",
                                        excerpt(name)));
    }
    const auto is_too_long = [](std::string_view part) { return part.size() > NAME_MAX; };
    if (name.size() > limits::kZipPathBytes || std::ranges::any_of(split(name, '/'), is_too_long)) {
      throw InputError(zip, fmt::format("'{}' is over the limit of {} bytes for a name, or {} for "
                                        "a path; shorten it",
                                        excerpt(name), NAME_MAX, limits::kZipPathBytes));
    }
  }
  return files;
}

std::string make_zip(const FileTexts& files) {
  ZipWriter zip;
  for (const auto& [name, text] : files) {
    zip.begin_file(name, text.size(), text.starts_with("#!"));
    zip.write(text);
  }
  zip.close();
  return zip.take();
}

}  // namespace judge

#include "base/blob.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/units.h"

namespace judge {
namespace {

constexpr std::uint64_t kChunkBytes = 256 * kKiB;
constexpr std::uint64_t kLargestInMemory = 8 * kMiB;

}  // namespace

Blob::Blob(Fd file) {
  struct stat status = {};
  if (fstat(file.get(), &status) != 0) throw_system_error("examine an open file");
  size_ = status.st_size;
  file_ = std::make_shared<const Fd>(std::move(file));
}

Blob::Blob(std::shared_ptr<const Fd> file, std::uint64_t offset, std::uint64_t size)
    : file_(std::move(file)), offset_(offset), size_(size) {}

Blob Blob::open(const Path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status = {};
  if (!file || fstat(file.get(), &status) != 0) {
    const int code = errno;
    if (code == EMFILE || code == ENFILE) throw_system_error("open " + path.string(), code);
    throw InputError(path, fmt::format("cannot read it: {}; check its {}", errno_text(code),
                                       code == EACCES ? "permissions" : "name and folder"));
  }
  if (!S_ISREG(status.st_mode)) {
    throw InputError(path, fmt::format("it is a {}; name an ordinary file",
                                       S_ISDIR(status.st_mode) ? "folder" : "pipe or device"));
  }
  return {std::make_shared<const Fd>(std::move(file)), 0,
          static_cast<std::uint64_t>(status.st_size)};
}

Blob Blob::of(std::string_view bytes) {
  Spool spool(memory_file());
  spool.write(bytes);
  return spool.take();
}

Blob Blob::slice(std::uint64_t start, std::uint64_t length) const {
  start = std::min(start, size_);
  return {file_, offset_ + start, std::min(length, size_ - start)};
}

std::size_t Blob::read(std::uint64_t start, char* buffer, std::size_t length) const {
  length = std::min<std::uint64_t>(length, size_ - std::min(start, size_));
  for (std::size_t done = 0; done < length;) {
    throw_if_interrupted();
    const ssize_t count =
        pread(fd(), buffer + done, length - done, static_cast<off_t>(offset_ + start + done));
    if (count == 0) throw SystemError("a file shrank while it was being read; try again");
    if (count < 0 && errno != EINTR) throw_system_error("read a file");
    done += std::max<ssize_t>(count, 0);
  }
  return length;
}

std::string Blob::text() const {
  std::string bytes(size_, '\0');
  read(0, bytes.data(), bytes.size());
  return bytes;
}

void Blob::for_each_chunk(const std::function<void(std::string_view)>& visit) const {
  std::string buffer(std::min(size_, kChunkBytes), '\0');
  for (std::uint64_t start = 0; start < size_; start += buffer.size()) {
    visit({buffer.data(), read(start, buffer.data(), buffer.size())});
  }
}

void Blob::write_to(int destination) const {
  auto position = static_cast<off_t>(offset_);
  for (std::uint64_t done = 0; done < size_;) {
    throw_if_interrupted();
    const ssize_t count = sendfile(destination, fd(), &position, std::min(size_ - done, 16 * kMiB));
    if (count <= 0) {  // Not every file system can; the plain way also reports any real fault.
      slice(done).for_each_chunk([&](std::string_view chunk) { write_all(destination, chunk); });
      return;
    }
    done += count;
  }
}

bool same_bytes(const Blob& left, const Blob& right) {
  if (left.size() != right.size()) return false;
  for (std::uint64_t start = 0; start < left.size(); start += kChunkBytes) {
    if (left.slice(start, kChunkBytes).text() != right.slice(start, kChunkBytes).text()) {
      return false;
    }
  }
  return true;
}

std::uint64_t total_size(const FileSet& files) {
  std::uint64_t total = 0;
  for (const auto& [name, blob] : files) total += blob.size();
  return total;
}

FileSet to_blobs(const FileTexts& texts) {
  Spool spool(memory_file());
  FileSet files;
  for (const auto& [name, text] : texts) {
    spool.write(text);
    files[name] = spool.take();
  }
  return files;
}

Spool::Spool(Fd file) : file_(std::make_shared<const Fd>(std::move(file))) {}

void Spool::write(std::string_view bytes) {
  write_all(file_->get(), bytes);
  size_ += bytes.size();
}

Blob Spool::take() {
  const std::uint64_t start = std::exchange(taken_, size_);
  return {file_, start, size_ - start};
}

Blob Spool::add(const Blob& blob) {
  blob.write_to(file_->get());
  size_ += blob.size();
  return take();
}

Fd memory_file() {
  Fd file(memfd_create("judge", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) throw_system_error("create a file in memory");
  return file;
}

Fd disk_file() {
  // /var/tmp comes before /tmp, which is often held in memory.
  const char* const folders[] = {std::getenv("TMPDIR"), "/var/tmp", "/tmp"};
  for (const char* folder : folders) {
    if (folder == nullptr) continue;
    if (Fd file(::open(folder, O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, 0600)); file) return file;
    std::string name = std::string(folder) + "/judge-XXXXXX";
    if (Fd file(mkostemp(name.data(), O_CLOEXEC)); file && unlink(name.c_str()) == 0) return file;
  }
  throw SystemError(fmt::format(
      "cannot create a temporary file: {}; set TMPDIR to a writable folder", errno_text()));
}

Fd scratch_file(std::uint64_t expected_bytes) {
  return expected_bytes <= kLargestInMemory ? memory_file() : disk_file();
}

void write_all(int destination, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(destination, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) {
      const int code = errno;
      std::error_code unknown;
      const Path name =
          std::filesystem::read_symlink(fmt::format("/proc/self/fd/{}", destination), unknown);
      throw_system_error("write in " + name.parent_path().string(), code);
    }
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

}  // namespace judge

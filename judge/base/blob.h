#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/fd.h"

namespace judge {

using Path = std::filesystem::path;

// A range of bytes in an open file. Cheap to copy, and safe to read from several threads. Tests,
// outputs and programs travel as blobs, so their size never weighs on the judge's memory.
class Blob {
 public:
  Blob() = default;
  explicit Blob(Fd file);
  Blob(std::shared_ptr<const Fd> file, std::uint64_t offset, std::uint64_t size);

  static Blob open(const Path& path);  // throws InputError unless it is a readable regular file
  static Blob of(std::string_view bytes);

  bool operator==(const Blob&) const = default;  // the same range of the same open file

  int fd() const { return file_ ? file_->get() : -1; }
  std::uint64_t offset() const { return offset_; }
  std::uint64_t size() const { return size_; }
  Blob slice(std::uint64_t start, std::uint64_t length = UINT64_MAX) const;

  // Returns how many bytes were read: fewer than `length` only at the end.
  std::size_t read(std::uint64_t start, char* buffer, std::size_t length) const;
  std::string text() const;
  void for_each_chunk(const std::function<void(std::string_view)>& visit) const;
  void write_to(int destination) const;

 private:
  std::shared_ptr<const Fd> file_;
  std::uint64_t offset_ = 0;
  std::uint64_t size_ = 0;
};

bool same_bytes(const Blob& left, const Blob& right);

// Files by their relative path.
using FileSet = std::map<std::string, Blob>;

std::uint64_t total_size(const FileSet& files);

// Small files by their relative path, held in memory.
using FileTexts = std::map<std::string, std::string>;

FileSet to_blobs(const FileTexts& texts);

// Gathers many blobs in one nameless file, so that they share one descriptor.
class Spool {
 public:
  explicit Spool(Fd file);

  void write(std::string_view bytes);
  Blob take();  // what was written since the last take() or add()
  Blob add(const Blob& blob);

 private:
  std::shared_ptr<const Fd> file_;
  std::uint64_t taken_ = 0;
  std::uint64_t size_ = 0;
};

// Nameless files, which vanish however the judge ends.
Fd memory_file();
Fd disk_file();
Fd scratch_file(std::uint64_t expected_bytes);  // in memory if small, else on disk

void write_all(int destination, std::string_view bytes);

}  // namespace judge

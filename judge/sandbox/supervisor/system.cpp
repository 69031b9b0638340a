#include "sandbox/supervisor/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "sandbox/wire.h"

namespace judge::supervisor {

void fail(std::string_view action, std::string_view subject) {
  const char* reason = std::strerror(errno);
  std::string message = "cannot ";
  message.append(action).append(subject.empty() ? "" : " ").append(subject);
  throw std::runtime_error(message.append(": ").append(reason));
}

struct stat status_of(int fd) {
  struct stat status = {};
  check(fstat(fd, &status), "examine an open file");
  return status;
}

Fd open_path(const std::string& path) {
  return Fd(open(path.c_str(), O_PATH | O_CLOEXEC));
}

Fd open_folder(int parent, const std::string& name) {
  return Fd(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

Strings list_names(int folder, std::size_t most) {
  Strings names;
  const Fd reopened = open_folder(folder, ".");
  alignas(dirent64) char buffer[4096];
  for (ssize_t size = 0; (size = getdents64(reopened.get(), buffer, sizeof buffer)) > 0;) {
    for (const char* next = buffer; next < buffer + size;) {
      if (names.size() == most) return names;
      const auto* entry = reinterpret_cast<const dirent64*>(next);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      next += entry->d_reclen;
    }
  }
  return names;
}

std::string read_small_file(const std::string& path) {
  constexpr std::size_t kLargestRead = 256 << 10;
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  char buffer[4096];
  for (ssize_t count = 0; file && (count = read(file.get(), buffer, sizeof buffer)) > 0;) {
    text.append(buffer, count);
    if (text.size() >= kLargestRead) break;
  }
  return text;
}

void write_small_file(const std::string& path, std::string_view text) {
  const Fd file(check(open(path.c_str(), O_WRONLY | O_CLOEXEC), "open", path));
  check(write(file.get(), text.data(), text.size()), "write", path);
}

void make_parents(const std::string& path) {
  for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
    mkdir(path.substr(0, slash).c_str(), 0755);  // a real failure shows when the path is used
  }
}

void become_nobody() {
  check(setgroups(0, nullptr), "drop root's groups");
  check(setresgid(wire::kNobody, wire::kNobody, wire::kNobody), "become the group nobody");
  check(setresuid(wire::kNobody, wire::kNobody, wire::kNobody), "become the user nobody");
}

}  // namespace judge::supervisor

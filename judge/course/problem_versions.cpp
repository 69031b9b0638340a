#include "course/problem_versions.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/limits.h"
#include "hosting/people.h"
#include "hosting/refusal.h"
#include "package/library.h"
#include "store/publish.h"

namespace judge {
namespace {

// Followed by the inode of the folder that is to come in. So after a kill, what lies under that
// name shows whether the exchange was made.
constexpr std::string_view kAsidePrefix = ".aside-";

struct stat status_of(const Path& path) {
  struct stat status = {};
  lstat(path.c_str(), &status);
  return status;
}

std::string aside_name(const Path& incoming) {
  return fmt::format("{}{}", kAsidePrefix, status_of(incoming).st_ino);
}

void move_folder(const Path& from, const Path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) throw_system_error("write " + to.string());
}

void exchange_folders(const Path& aside, const Path& place) {
  if (renameat2(AT_FDCWD, aside.c_str(), AT_FDCWD, place.c_str(), RENAME_EXCHANGE) == 0) return;
  if (errno != EINVAL) throw_system_error("write " + place.string());
  // Network file systems cannot. A kill there may leave the problem among the removed ones.
  const Path spare = aside.parent_path() / aside_name({});
  move_folder(place, spare);
  move_folder(aside, place);
  move_folder(spare, aside);
}

std::vector<EarlierVersion> versions_in(const Path& home) {
  std::vector<EarlierVersion> versions;
  for (const Path& each : is_folder(home) ? list_folder(home) : Paths()) {
    if (parse_id(each.filename().string()) == 0) continue;
    versions.push_back(
        {each.filename(), each, Instant(std::chrono::seconds(status_of(each).st_mtime))});
  }
  std::ranges::reverse(versions);
  return versions;
}

// What fails here is tried again the next time.
void settle_home(const Path& home) try {
  if (!is_folder(home)) return;
  for (const Path& each : Paths(fs::directory_iterator(home), {})) {
    if (!each.filename().string().starts_with(kAsidePrefix)) continue;
    if (each.filename() == aside_name(each)) {
      fs::remove_all(each);
      continue;
    }
    const std::vector<EarlierVersion> known = versions_in(home);
    utimensat(AT_FDCWD, each.c_str(), nullptr, AT_SYMLINK_NOFOLLOW);
    move_folder(each, home / std::to_string(known.empty() ? 1 : parse_id(known[0].id) + 1));
    for (std::size_t i = limits::kEarlierVersions - 1; i < known.size(); ++i)
      fs::remove_all(known[i].folder);
  }
} catch (const std::runtime_error&) {
  return;
}

}  // namespace

ProblemSwap::ProblemSwap(const Path& course, const std::string& id, const Path& made)
    : place_(course / "problems" / id), home_(course / kEarlierFolder / id) {
  if (!made.empty()) {
    for (const Path& each : Paths(fs::recursive_directory_iterator(made), {})) flush_to_disk(each);
    flush_to_disk(made);
  }
  const bool is_new = !fs::exists(place_);
  std::error_code error;
  fs::create_directories(is_new ? place_.parent_path() : home_, error);
  if (error) throw_system_error("write in " + course.string(), error.value());
  settle_home(home_);
  aside_ = home_ / aside_name(made);
  if (is_new) {
    move_folder(made, place_);
    undo_ = [this, made] { move_folder(place_, made); };
  } else if (made.empty()) {
    move_folder(place_, aside_);
    undo_ = [this] { move_folder(aside_, place_); };
  } else {
    move_folder(made, aside_);
    exchange_folders(aside_, place_);
    undo_ = [this] { exchange_folders(aside_, place_); };
  }
}

ProblemSwap::~ProblemSwap() {
  try {
    if (!is_kept_) undo_();
    settle_home(home_);
    flush_to_disk(place_.parent_path());
  } catch (const SystemError&) {
    return;  // Both versions are still whole, and one of them is in place.
  }
}

std::vector<EarlierVersion> earlier_versions(const Path& course, const std::string& id) {
  return versions_in(course / kEarlierFolder / id);
}

Path earlier_version(const Path& course, const std::string& id, const std::string& version) {
  for (const EarlierVersion& each : earlier_versions(course, id)) {
    if (each.id == version) return each.folder;
  }
  not_found("version");
}

Strings removed_problems(const Path& course) {
  Strings ids;
  const Path all = course / kEarlierFolder;
  for (const Path& home : is_folder(all) ? list_folder(all) : Paths()) {
    if (!is_folder(course / "problems" / home.filename()) && !versions_in(home).empty())
      ids.push_back(home.filename());
  }
  return ids;
}

void settle_versions(const Path& course) {
  const Path all = course / kEarlierFolder;
  for (const Path& home : is_folder(all) ? list_folder(all) : Paths()) settle_home(home);
}

Path whole_problem_folder(const Path& course, const std::string& id) {
  Path folder = course / "problems" / id;
  if (!is_folder(folder))
    conflict(fmt::format("the folder problems/{} is missing; upload the problem again", id));
  for (const char* home : {"testdata", "reference"}) {
    if (is_folder(course / home / id) && !is_folder(folder / home)) {
      conflict(fmt::format("part of this problem is in {0}/{1}; move that to problems/{1}/{0}",
                           home, id));
    }
  }
  return folder;
}

NamedContents problem_files(const Path& folder, const Path& prefix) {
  std::map<std::string, Path> sorted;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().filename() == ".git") entry.disable_recursion_pending();
    if (is_file(entry->path()))
      sorted[prefix / entry->path().lexically_relative(folder)] = entry->path();
  }
  if (error) throw_system_error("read " + folder.string(), error.value());
  NamedContents files;
  for (const auto& [name, path] : sorted) files.push_back({name, path});
  return files;
}

std::string folder_version(const Path& folder) {
  Hasher version;
  for (const auto& [name, file] : is_folder(folder) ? problem_files(folder) : NamedContents()) {
    const struct stat status = status_of(real_path(file.path()));
    version.add(name).add(
        fmt::format("{} {} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec));
  }
  return version.hex();
}

}  // namespace judge

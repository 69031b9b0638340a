#include "course/upkeep.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/limits.h"
#include "base/thread_pool.h"
#include "course/folder.h"
#include "course/problem_versions.h"
#include "hosting/connection.h"
#include "store/publish.h"

namespace judge {
namespace {

constexpr Duration kLookInterval = std::chrono::minutes(1);
constexpr Duration kChoreInterval = std::chrono::hours(1);

// Marks a backup that the server may delete, and holds the way from there to the course.
constexpr const char* kAutomaticMark = "automatic-backup";

std::uint64_t bytes_below(const Path& folder) {
  std::uint64_t bytes = 0;
  std::error_code error;
  std::error_code ignored;
  for (fs::recursive_directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error)) {
    if (const auto size = each->file_size(ignored); !ignored) bytes += size;
  }
  return bytes;
}

void require_room(const Path& folder, const Path& place) {
  const std::uint64_t needed = fs::file_size(folder / kCourseDatabaseName) +
                               bytes_below(folder / "problems") +
                               bytes_below(folder / kEarlierFolder) + limits::kRoomForHandIns;
  const std::uint64_t free = fs::space(place).available;
  if (free >= needed) return;
  throw SystemError(fmt::format("a backup needs {} free on its disk, which has {}; make room there",
                                format_size(needed), format_size(free)));
}

// An older backup goes only for one that is sound, and on the disk.
void secure_backup(const Path& copy) {
  Database(copy, Database::Mode::kSnapshot, kCourseDatabaseName).look_up([](SQLite::Database& db) {
    if (const std::string state = db.execAndGet("PRAGMA quick_check(1)").getString(); state != "ok")
      throw SystemError("the database is damaged (" + excerpt(state, 200) + "); check the disk");
  });
  const Fd folder(open(copy.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (syncfs(folder.get()) != 0) throw_system_error("write " + copy.string());
}

}  // namespace

void back_up_within_room(Course& course, const Path& destination) {
  require_room(course.folder(), destination.parent_path());
  back_up_course(course.folder(), destination,
                 course.judges().tools().executor.libraries.languages);
}

Upkeep::Upkeep(Course& course, BackupPlan plan) : course_(course), plan_(std::move(plan)) {
  std::error_code ignored;
  fs::remove(course_.folder() / kAutomaticMark, ignored);  // Once served, it is no longer a copy.
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Upkeep::run(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  const Span pause = std::chrono::ceil<Span>(std::min(plan_.interval, kLookInterval));
  Clock::time_point next_chore;
  std::string fault;
  for (Clock::time_point next_try; pause_for(pause, stop) && !is_interrupted();) {
    if (Clock::now() >= next_chore) {
      next_chore = Clock::now() + std::chrono::ceil<Span>(kChoreInterval);
      forget_expired();
    }
    if (!plan_.place.empty() && Clock::now() >= next_try) {
      try {
        back_up();
        fault.clear();
      } catch (const std::exception& error) {
        fault = fmt::format("the backup to {} failed: {}", plan_.place.string(), error.what());
        next_try = Clock::now() + std::chrono::ceil<Span>(std::min(plan_.interval, kChoreInterval));
      }
    }
    if (!fault.empty() && !is_interrupted()) course_.judges().note_fault(fault);
  }
}

void Upkeep::forget_expired() try {
  course_.logins().forget_expired();
  Database(course_.folder(), Database::Mode::kOpen, kCourseDatabaseName)
      .write([](SQLite::Database& db) {
        Query(db, "DELETE FROM receipts WHERE rowid <= (SELECT max(rowid) FROM receipts) - ?",
              limits::kKeptReceipts)
            .run();
      });
} catch (const std::exception& error) {
  course_.judges().note_fault(error.what());
}

std::string Upkeep::origin() const {
  return real_path(course_.folder()).lexically_relative(real_path(plan_.place)).string() + '\n';
}

// The oldest first. Other courses may keep theirs in the same place.
std::multimap<fs::file_time_type, Path> Upkeep::own_backups() const {
  std::multimap<fs::file_time_type, Path> backups;
  for (const Path& each : list_folder(plan_.place)) {
    const Path mark = each / kAutomaticMark;
    if (is_file(mark) && Blob::open(mark).text() == origin())
      backups.emplace(fs::last_write_time(mark), each);
  }
  return backups;
}

void Upkeep::back_up() {
  // Only the last folder is made, so that a disk that is not mounted is noticed.
  if (mkdir(plan_.place.c_str(), 0700) != 0 && errno != EEXIST) throw_system_error("create it");
  std::multimap<fs::file_time_type, Path> older = own_backups();
  const auto time = fs::file_time_type::clock::now();
  if (std::ranges::any_of(older, [&](const auto& each) {
        return std::chrono::abs(time - each.first) < plan_.interval;
      }))
    return;

  const StagingFolder staging(plan_.place);
  const Path copy = staging.path() / "new";
  const std::string moment = format_local(std::chrono::floor<std::chrono::seconds>(now()));
  const std::string name = real_path(course_.folder()).filename().string() + '-' +
                           replace_all(replace_all(moment.substr(0, 19), ":", ""), "T", "-");
  back_up_within_room(course_, copy);
  write_new_file(copy / kAutomaticMark, Blob::of(origin()));
  secure_backup(copy);
  fs::rename(copy, plan_.place / name);
  // They leave in one step, so that a kill leaves no half of a backup.
  for (; older.size() >= limits::kKeptBackups; older.erase(older.begin()))
    fs::rename(older.begin()->second, staging.path() / older.begin()->second.filename());
}

}  // namespace judge

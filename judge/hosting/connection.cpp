#include "hosting/connection.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "hosting/schema.h"

namespace judge {
namespace {

constexpr int kBusyMilliseconds = 10'000;

// Until a checkpoint, the main file does not change and the log only grows, so that a plain copy of
// a running contest is sound. Small pages keep the log short. A course meets many checkpoints in a
// term, so its log is one that is quick to write back, and to read after a kill.
constexpr std::uint64_t kPageBytes = 2 * kKiB;
constexpr std::uint64_t kContestLogBytes = 256 * kMiB;
constexpr std::uint64_t kCourseLogBytes = 16 * kMiB;

constexpr const char* kOptions = R"(
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = {};
PRAGMA journal_size_limit = {};
PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
)";

}  // namespace

Connection::Connection(const Path& file, bool create) try : event_(file.stem()) {
  database_.emplace(
      file.string(),
      SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (create ? SQLite::OPEN_CREATE : 0),
      kBusyMilliseconds);
  database_->exec(fmt::format("PRAGMA page_size = {}; PRAGMA synchronous = FULL", kPageBytes));
  migrate(*database_, schema_steps());
  const std::uint64_t log_bytes =
      file.filename() == kCourseDatabaseName ? kCourseLogBytes : kContestLogBytes;
  database_->exec(fmt::format(kOptions, log_bytes / kPageBytes, log_bytes));
} catch (const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT) {
    throw InputError(file,
                     fmt::format("it is damaged ({}); restore it from a backup", error.what()));
  }
  throw SystemError(fmt::format("cannot open {}: {}; check its permissions, and the disk's space",
                                file.string(), error.what()));
}

void Connection::read(const Database::Work& work) try {
  const std::lock_guard lock(mutex_);
  work(*database_);
} catch (const SQLite::Exception& error) {
  throw SystemError(fmt::format("cannot read the {}'s database ({}); check the disk, and its space",
                                event_, error.what()));
}

void Connection::write(const Database::Work& work) try {
  const std::lock_guard lock(mutex_);
  SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
  work(*database_);
  transaction.commit();
} catch (const SQLite::Exception& error) {
  throw SystemError(
      fmt::format("this was not saved, as the {}'s database cannot be written ({}); the "
                  "organiser must free some disk space, and then it can be tried again",
                  event_, error.what()));
}

}  // namespace judge

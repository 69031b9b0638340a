#include "hosting/connection.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "hosting/schema.h"

namespace judge {
namespace {

constexpr int kBusyMilliseconds = 10'000;

// Until a checkpoint, the main file does not change and the log only grows, so that a plain copy of
// a running contest is sound. Small pages keep the log short, and one comes only after 256 MiB.
constexpr const char* kOptions = R"(
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = 131072;
PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
)";

}  // namespace

Connection::Connection(const Path& file, bool create) try : event_(file.stem()) {
  database_.emplace(
      file.string(),
      SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (create ? SQLite::OPEN_CREATE : 0),
      kBusyMilliseconds);
  database_->exec("PRAGMA page_size = 2048; PRAGMA synchronous = FULL");
  migrate(*database_, schema_steps());
  database_->exec(kOptions);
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

#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <mutex>

#include "base/error.h"
#include "hosting/history.h"

// SQLite with our types and our errors. Only for the files that read and write tables.
namespace judge {

// A reference to another row, which is NULL in the database where it is 0 here.
struct Link {
  Id id;
};

struct Real {
  double value;
};

struct Bytes {
  const std::string& data;
};

class Query {
 public:
  template <typename... Values>
  Query(SQLite::Database& database, const char* sql, const Values&... values)
      : statement_(database, sql) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  bool next() { return statement_.executeStep(); }
  void run() { statement_.exec(); }

  Id id(int column) const { return statement_.getColumn(column).getInt64(); }
  double number(int column) const { return statement_.getColumn(column).getDouble(); }
  bool flag(int column) const { return id(column) != 0; }
  std::string text(int column) const { return statement_.getColumn(column).getString(); }
  Span span(int column) const { return Span(id(column)); }
  Instant instant(int column) const { return Instant(span(column)); }
  std::optional<Instant> maybe_instant(int column) const {
    return statement_.isColumnNull(column) ? std::nullopt : std::optional(instant(column));
  }

 private:
  void bind(int at, Id value) { statement_.bind(at, value); }
  void bind(int at, const std::string& value) { statement_.bind(at, value); }
  void bind(int at, Real real) { statement_.bind(at, real.value); }
  void bind(int at, Span value) { bind(at, Id{value.count()}); }
  void bind(int at, Link link) { link.id != 0 ? bind(at, link.id) : statement_.bind(at); }
  void bind(int at, const std::optional<Instant>& value) {
    value ? bind(at, value->time_since_epoch()) : statement_.bind(at);
  }
  void bind(int at, const Bytes& bytes) {
    statement_.bindNoCopy(at, bytes.data.data(), static_cast<int>(bytes.data.size()));
  }

  SQLite::Statement statement_;
};

// The rows of a table that have an id in the range. `select` ends with the table's name.
Query select_range(SQLite::Database& db, const char* select, const IdRange& range);

Clarification read_clarification(const Query& q);  // from all of its table's columns

// One connection, used by one thread at a time. Failures are thrown as SystemError.
class Connection {
 public:
  Connection(const Path& file, bool create);

  void read(const Database::Work& work);
  void write(const Database::Work& work);  // on disk when it returns

 private:
  std::string event_;  // "contest" or "course", as its file is called
  std::mutex mutex_;
  std::optional<SQLite::Database> database_;
};

}  // namespace judge

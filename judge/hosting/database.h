#pragma once

#include "hosting/records.h"

namespace SQLite {
class Database;
}

namespace judge {

class Connection;

inline constexpr const char* kDatabaseName = "contest.db";
inline constexpr const char* kCourseDatabaseName = "course.db";

// The records on disk. Thread-safe. A read never waits for a write, nor a look-up for a search.
class Database {
 public:
  enum class Mode { kOpen, kCreate, kSnapshot };  // a snapshot sees no later change
  using Work = std::function<void(SQLite::Database&)>;

  static constexpr std::size_t kConnections = 3;

  Database(const Path& folder, Mode mode, const char* name = kDatabaseName);
  ~Database();

  // `work` must not come back here.
  void look_up(const Work& work) const;
  void search(const Work& work) const;
  void write(const Work& work);  // on disk when it returns

  void copy_to(const Path& file) const;

 private:
  std::string event_;                                     // "contest" or "course"
  std::vector<std::unique_ptr<Connection>> connections_;  // to write, to look up, and to search
};

}  // namespace judge

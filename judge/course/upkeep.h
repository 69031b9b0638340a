#pragma once

#include <thread>

#include "course/course.h"

namespace judge {

struct BackupPlan {
  Path place;  // empty for no backups
  Duration interval;
};

// A backup on a disk that must go on taking hand-ins. Throws SystemError if it would fill that.
void back_up_within_room(Course& course, const Path& destination);

// What a server that runs for a term does between requests: it forgets what has expired, and keeps
// the last few backups. A failure is told to the staff, and is tried again.
class Upkeep {
 public:
  Upkeep(Course& course, BackupPlan plan);

 private:
  void run(const std::stop_token& stop);
  void forget_expired();
  void back_up();
  std::string origin() const;
  std::multimap<fs::file_time_type, Path> own_backups() const;

  Course& course_;
  BackupPlan plan_;
  std::jthread thread_;
};

}  // namespace judge

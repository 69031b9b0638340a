#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>

#include "contest/database.h"
#include "contest/journal.h"

namespace judge {

class Ledger;

// The contest as one viewer may see it at one moment. It is valid only inside Ledger::read().
struct View {
  const Ledger& ledger;
  const Records& records;
  const Journal& journal;
  Viewer viewer;
  Instant time;
  Phase phase;

  Audience audience(Topic topic, const std::string& key) const {
    return audience_of(records, phase, topic, key);
  }
  bool sees(Topic topic, const std::string& key) const {
    return audience(topic, key).includes(viewer);
  }
  Sheet sheet() const { return make_sheet(records, phase, viewer.is_jury()); }
  std::shared_ptr<const Scoreboard> scoreboard() const;  // the same object until something changes
};

// The contest's records: in memory to be read, and on disk before anyone learns of a change.
// Thread-safe.
class Ledger {
 public:
  // Only the server, which has the folder's lock, saves the times that were edited in the file.
  Ledger(Database& database, Setup setup, bool saves_edits);

  template <typename Look>
  auto read(const Viewer& viewer, Look look) const {
    const std::shared_lock lock(memory_);
    return look(view(viewer));
  }

  // `decide` may throw. One change is decided at a time, so what it sees stays true.
  void write(const std::function<void(const Records&, Batch&)>& decide);

  // Puts in the journal what the passing of time has changed. Call it often.
  void tick();

  std::size_t event_count() const { return event_count_; }
  Database& database() const { return database_; }

 private:
  friend struct View;

  struct CachedBoard {
    std::mutex mutex;
    Phase phase;
    std::shared_ptr<const Scoreboard> board;
  };

  View view(const Viewer& viewer) const;
  void publish(const Batch& batch);
  Awards awards(const Viewer& viewer) const;
  void record_awards();

  Database& database_;
  std::mutex writing_;
  mutable std::shared_mutex memory_;
  Records records_;
  Journal journal_;
  std::atomic<std::size_t> event_count_ = 0;
  bool awards_are_stale_ = true;
  mutable CachedBoard boards_[2];  // the public's and the jury's
};

inline constexpr Viewer kJuryViewer = {Viewer::Role::kJury};

}  // namespace judge

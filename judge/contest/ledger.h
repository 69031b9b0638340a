#pragma once

#include "contest/journal.h"
#include "contest/standings.h"
#include "hosting/keeper.h"
#include "hosting/rejudging.h"

namespace judge {

class Ledger;

// The contest as one viewer may see it at one moment. It holds no lock, so it may be kept at
// length.
struct View {
  const Ledger& ledger;
  const History& history;
  std::shared_ptr<const Records> kept;
  const Records& records;
  Instant time;
  Terms terms;
  Phase phase;
  Onlooker viewer;

  Books books() const { return {records, history}; }
  Item find(Topic topic, const std::string& key) const { return find_item(history, topic, key); }
  Audience audience(const Item& item) const { return audience_of(records, terms, item); }
  bool sees(const Item& item) const { return audience(item).includes(viewer); }
  bool sees(Topic topic, const std::string& key) const { return sees(find(topic, key)); }
  bool is_ranked(const Submission& submission) const {
    return terms.is_ranked(submission, records.find_team(submission.team));
  }

  Board board() const { return viewer.is_jury() ? Board::kJury : Board::kPublic; }
  Sheet sheet(const SheetOrder& order) const { return make_sheet(records, terms, history, order); }
  std::shared_ptr<const Scoreboard> scoreboard() const;

  void require_changeable() const;  // throws a Refusal once the results are final
};

// The contest's records, which are on disk before anyone learns of a change. A change makes a new
// copy of those in memory, so no reader ever holds up a writer. Thread-safe.
class Ledger final : public RecordKeeper {
 public:
  // Only the server, which has the folder's lock, saves what was edited in the file.
  Ledger(Database& database, Setup setup, bool saves_edits);

  View view(const Viewer& viewer) const;

  // `decide` may throw. One change is decided at a time, so what it sees stays true. It returns
  // the batch's `made`. The batch's log entry is kept unless the deed is a team's.
  Id write(const Deed& deed, const std::function<void(const View&, Batch&)>& decide);

  // Puts in the journal what the passing of time has changed, and the awards. Call it often.
  void tick();
  void update_awards() const;  // in the journal

  std::shared_ptr<const Scoreboard> scoreboard(Board board) const;
  std::shared_ptr<const OutdatedSubmissions> outdated() const;
  const Journal& journal() const { return *journal_; }
  const Database& database() const { return database_; }

  std::shared_ptr<const SharedRecords> shared_records() const override { return records(); }
  const History& history() const override { return history_; }
  Id write_shared(const Deed& deed, const Decide& decide) override;

 private:
  std::shared_ptr<const Records> records() const;
  void publish(const Batch& batch);

  Database& database_;
  History history_;
  mutable std::mutex writing_;
  mutable std::mutex swapping_;
  std::shared_ptr<const Records> records_;
  mutable std::optional<Journal> journal_;
  mutable std::deque<Standings> standings_;  // in the order of Board

  mutable std::mutex awarding_;
  mutable std::shared_ptr<const Scoreboard> awarded_[2];

  mutable std::mutex finding_outdated_;
  mutable std::atomic<bool> outdated_is_stale_ = true;
  mutable std::shared_ptr<const OutdatedSubmissions> outdated_;
};

}  // namespace judge

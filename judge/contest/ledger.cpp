#include "contest/ledger.h"

namespace judge {

std::shared_ptr<const Scoreboard> View::scoreboard() const {
  Ledger::CachedBoard& cached = ledger.boards_[viewer.is_jury() ? 1 : 0];
  const std::lock_guard lock(cached.mutex);
  if (!cached.board || cached.phase != phase) {
    cached.board = std::make_shared<Scoreboard>(rank_teams(sheet()));
    cached.phase = phase;
  }
  return cached.board;
}

Ledger::Ledger(Database& database, Setup setup, bool saves_edits) : database_(database) {
  records_.apply(database.load());
  const Timeline stored = records_.timeline;
  records_.timeline.adopt(setup.settings.schedule, now());
  if (saves_edits && records_.timeline != stored) database.save({.timeline = records_.timeline});
  records_.setup = std::move(setup);
  journal_.begin(records_, records_.timeline.phase(now()), awards(kJuryViewer), awards({}));
  event_count_ = journal_.events().size();
}

View Ledger::view(const Viewer& viewer) const {
  const Instant time = now();
  return {*this, records_, journal_, viewer, time, records_.timeline.phase(time)};
}

void Ledger::publish(const Batch& batch) {
  const std::unique_lock lock(memory_);
  records_.apply(batch);
  journal_.record(records_, records_.timeline.phase(now()), batch);
  event_count_ = journal_.events().size();
  for (CachedBoard& cached : boards_) cached.board.reset();
  awards_are_stale_ = true;
}

// Only writers change the records, so a writer reads them with no further lock.
void Ledger::write(const std::function<void(const Records&, Batch&)>& decide) {
  const std::lock_guard lock(writing_);
  Batch batch;
  decide(records_, batch);
  database_.save(batch);
  publish(batch);
}

Awards Ledger::awards(const Viewer& viewer) const {
  return find_awards(records_, *view(viewer).scoreboard());
}

void Ledger::record_awards() {
  const Awards of_jury = awards(kJuryViewer);
  const Awards of_public = awards({});
  const std::unique_lock lock(memory_);
  journal_.record_awards(records_, of_jury, of_public);
  event_count_ = journal_.events().size();
  awards_are_stale_ = false;
}

void Ledger::tick() {
  const std::lock_guard lock(writing_);
  if (records_.timeline.phase(now()) != journal_.phase()) publish({});
  if (awards_are_stale_) record_awards();
}

}  // namespace judge

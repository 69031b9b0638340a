#include "contest/ledger.h"

#include "contest/storage.h"
#include "hosting/refusal.h"

namespace judge {

std::shared_ptr<const Scoreboard> View::scoreboard() const {
  return ledger.scoreboard(board());
}

void View::require_changeable() const {
  records.require_changeable();
}

Ledger::Ledger(Database& database, Setup setup, bool saves_edits)
    : database_(database), history_(database) {
  const auto loaded = std::make_shared<Records>();
  loaded->apply(load_records(database));
  Batch edits;
  loaded->adopt(std::move(setup), now(), edits);
  if (saves_edits && (edits.timeline != loaded->timeline || edits.upsolving))
    save_batch(database, edits, std::nullopt);
  loaded->apply(edits);
  records_ = loaded;
  journal_.emplace(*loaded, loaded->terms(now()), history_.last_ids());
  for (const Board board : {Board::kPublic, Board::kJury, Board::kUpsolving})
    standings_.emplace_back(board, history_, [this] { return records(); });
}

std::shared_ptr<const Records> Ledger::records() const {
  const std::lock_guard lock(swapping_);
  return records_;
}

View Ledger::view(const Viewer& viewer) const {
  const std::shared_ptr<const Records> kept = records();
  const Instant time = now();
  const Terms terms = kept->terms(time);
  const Team* team = kept->find_team(viewer.team);
  return {*this, history_, kept,        *kept,
          time,  terms,    terms.phase, {viewer, team != nullptr && terms.own_time(*team)}};
}

std::shared_ptr<const Scoreboard> Ledger::scoreboard(Board board) const {
  return standings_.at(static_cast<std::size_t>(board)).scoreboard();
}

std::shared_ptr<const OutdatedSubmissions> Ledger::outdated() const {
  const std::lock_guard lock(finding_outdated_);
  if (outdated_is_stale_.exchange(false)) outdated_.reset();
  if (!outdated_)
    outdated_ = std::make_shared<OutdatedSubmissions>(find_outdated({*records(), history_}));
  return outdated_;
}

void Ledger::publish(const Batch& batch) {
  const std::shared_ptr<const Records> before = records();
  if (batch.changes_records()) {
    const auto next = std::make_shared<Records>(*before);
    next->apply(batch);
    const std::lock_guard lock(swapping_);
    records_ = next;
  }
  for (Standings& each : standings_) {
    for (const Team& team : batch.teams) each.note_change(team.id);
    for (const auto* changed : {&batch.submissions, &batch.judged}) {
      for (const Submission& submission : *changed) each.note_change(submission.team);
    }
  }
  const bool replaces_judgements = batch.judged.size() > batch.reports.size();
  if (batch.setup || !batch.sealed.empty() || replaces_judgements ||
      std::ranges::any_of(batch.teams, &Team::is_removed)) {
    outdated_is_stale_ = true;
  }
  const std::shared_ptr<const Records> after = records();
  journal_->record(*before, *after, after->terms(now()), batch);
}

Id Ledger::write(const Deed& deed, const std::function<void(const View&, Batch&)>& decide) {
  const std::lock_guard lock(writing_);
  const View present = view(deed.by);
  if (present.phase != journal_->phase()) publish({});
  Batch batch;
  decide(present, batch);
  if (deed.by.team != 0) batch.log.reset();
  if (batch.log) {
    batch.log->account = deed.by.account;
    batch.log->time = present.time;
  }
  save_batch(database_, batch, deed.key);
  publish(batch);
  return batch.made;
}

Id Ledger::write_shared(const Deed& deed, const Decide& decide) {
  return write(deed, [&](const View& view, Batch& batch) { decide(view.records, batch); });
}

void Ledger::tick() {
  journal_->trim();
  {
    const std::lock_guard lock(writing_);
    if (records()->timeline.phase(now()) != journal_->phase()) publish({});
  }
  update_awards();
}

void Ledger::update_awards() const {
  const std::lock_guard turn(awarding_);
  const std::shared_ptr<const Scoreboard> of_public = scoreboard(Board::kPublic);
  const std::shared_ptr<const Scoreboard> of_jury = scoreboard(Board::kJury);
  if (awarded_[0] == of_public && awarded_[1] == of_jury) return;
  awarded_[0] = of_public;
  awarded_[1] = of_jury;
  const std::shared_ptr<const Records> present = records();
  Awards jury_awards = find_awards(*present, *of_jury);
  Awards public_awards = find_awards(*present, *of_public);
  const std::lock_guard lock(writing_);
  journal_->record_awards(*records(), std::move(jury_awards), std::move(public_awards));
}

}  // namespace judge

#include "contest/records.h"

#include "hosting/refusal.h"

namespace judge {

void Records::apply(const Batch& batch) {
  SharedRecords::apply(batch);
  if (batch.setup) {
    setup = *batch.setup;
    settings_ = std::make_shared<Settings>(setup.settings);
  }
  if (batch.timeline) timeline = *batch.timeline;
  if (batch.upsolving) upsolving = *batch.upsolving;
  // The jury's hand on the clock changes only what is to come, or else the phase.
  if (batch.setup || !batch.sealed.empty()) ++edition;
  if (batch.teams.empty()) return;
  divisions_in_use.clear();
  organizations_in_use.clear();
  for (const auto& [id, team] : teams) {
    if (team.is_removed) continue;
    if (!team.division.empty()) divisions_in_use[divisions.at(team.division)] = team.division;
    if (!team.organization.empty())
      organizations_in_use[organizations.at(team.organization)] = team.organization;
  }
}

void Records::adopt(Setup fresh, Instant time, Batch& batch) const {
  Timeline& next = batch.timeline.emplace(timeline);
  const Schedule& times = fresh.settings.schedule;
  // Extra time that End cut short comes back only with a new end.
  if (!timeline.finalized &&
      (times.start != timeline.written.start || times.duration != timeline.written.duration)) {
    next.overtime = longest_extra_time();
  }
  next.adopt(times, time);
  if (const bool in_file = fresh.settings.practice_after; in_file != upsolving.is_open_in_file) {
    Upsolving& changed = batch.upsolving.emplace(upsolving);
    changed.is_open = changed.is_open_in_file = in_file;
  }
  batch.setup = std::move(fresh);
}

Span Records::longest_extra_time() const {
  Span longest{};
  for (const auto& [id, team] : teams) {
    if (!team.is_removed) longest = std::max(longest, team.extra_time);
  }
  return longest;
}

void Records::require_changeable() const {
  if (timeline.finalized) conflict("the results are final");
}

bool Records::is_final(const Submission& submission) const {
  return timeline.finalized &&
         (!upsolving.is_open || terms(now()).is_ranked(submission, find_team(submission.team)));
}

}  // namespace judge

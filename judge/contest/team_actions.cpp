#include "contest/team_actions.h"

#include <fmt/format.h>

#include "contest/clock_actions.h"
#include "hosting/passwords.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

const Team& require_team(const View& view, Id id) {
  const Team* team = view.records.find_team(id);
  if (team == nullptr) not_found("team");
  return *team;
}

// The name is there too, since the team may later have another, or be removed.
boost::json::object about(const Team& team) {
  return {{"team_id", std::to_string(team.id)}, {"team", team.name}};
}

boost::json::object differences(const Team& before, const Team& after) {
  boost::json::object changed = about(before);
  const auto note = [&](const char* key, const auto& was, const auto& is) {
    if (was != is) changed[key] = is;
  };
  note("name", before.name, after.name);
  note("organization", before.organization, after.organization);
  note("division", before.division, after.division);
  note("location", before.location, after.location);
  note("guest", before.is_guest, after.is_guest);
  note("disqualified", before.is_disqualified, after.is_disqualified);
  note("extra_minutes", in_minutes(before.extra_time), in_minutes(after.extra_time));
  return changed;
}

// The contest ends when the last team's time does.
void fit_overtime(const View& view, const Team& changed, Batch& batch) {
  if (view.phase.thawed) conflict("the results are published, so no time can be changed");
  Span longest = changed.extra_time;
  for (const auto& [id, team] : view.records.teams) {
    if (id != changed.id && !team.is_removed)
      longest = std::max(longest, std::min(team.extra_time, view.records.timeline.overtime));
  }
  Timeline& timeline = batch.timeline.emplace(view.records.timeline);
  timeline.overtime = longest;
  timeline.thaw_time.reset();
  Terms terms = view.terms;
  terms.timeline = timeline;
  const std::optional<OwnTime> own = terms.own_time(changed);
  const Span shown = timeline.elapsed(view.time);
  if (!view.phase.started || !own || own->end > shown) return;
  if (changed.extra_time > view.records.teams.at(changed.id).extra_time) {
    conflict(fmt::format("its time would still be over; it needs more than {} extra minutes",
                         whole_minutes(shown - own->end + changed.extra_time)));
  }
  // With less, the contest may end at once, and a pause must not outlast it.
  if (view.phase.paused && !timeline.phase(view.time).paused)
    timeline.pauses.back().until = view.time;
}

}  // namespace

LoginSlip add_team(Contest& contest, const Deed& deed, const TeamProfile& profile) {
  LoginSlip slip{.name = profile.name, .password = new_password()};
  const std::string hash = hash_password(slip.password);
  contest.ledger().write(deed, [&](const View& view, Batch& batch) {
    view.require_changeable();
    slip.account = enrol_late(view.records, profile, hash, batch);
    batch.made = slip.account.id;
    batch.log = {"add_team", about(batch.teams.back())};
  });
  return slip;
}

void change_team(Contest& contest, const Deed& deed, Id id,
                 const std::function<void(Team&)>& change) {
  contest.ledger().write(deed, [&](const View& view, Batch& batch) {
    const Team& before = require_team(view, id);
    view.require_changeable();
    Team team = before;
    change(team);
    if (team.extra_time != before.extra_time) fit_overtime(view, team, batch);
    put_team(view.records, team, batch);
    batch.log = {"change_team", differences(before, batch.teams.back())};
  });
}

void remove_team(Contest& contest, const Deed& deed, Id id) {
  contest.ledger().write(deed, [&](const View& view, Batch& batch) {
    Team team = require_team(view, id);
    view.require_changeable();
    const auto is_ranked = [&](const Submission& each) { return view.is_ranked(each); };
    if (!team.is_disqualified &&
        std::ranges::any_of(view.history.submissions({.team = id}, {}), is_ranked)) {
      conflict("this team has ranked submissions, and removal is for good; disqualify it first");
    }
    if (std::exchange(team.extra_time, {}) > Span() && !view.phase.ended)
      fit_overtime(view, team, batch);
    batch.log = {"remove_team", about(team)};
    remove_team(view.records, team, batch);
  });
  contest.logins().note_ending();
}

}  // namespace judge

#include "contest/reloading.h"

#include <fmt/format.h>

#include <set>

#include "contest/storage.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

// Returns what has changed since the last time.
Edits keep_snapshot(const View& view, const Setup& setup, Batch& batch) {
  const Records& records = view.records;
  const Snapshot before = load_snapshot(view.ledger.database());
  Snapshot after = snapshot_of(setup);
  if (before == after) return {};
  for (const OfferedProblem& each : setup.problems) {
    const auto old = records.sealed.find(each.id);
    SealedProblem& sealed = batch.sealed[each.id] =
        old != records.sealed.end() ? old->second : SealedProblem{each.task.value().digest()};
    if (!records.timeline.finalized) sealed.score_cap = each.max_score;
  }
  return edits_between(before, batch.snapshot.emplace(std::move(after)));
}

Edits take_in(const View& view, const Setup& setup, Batch& batch) {
  view.require_changeable();
  if (setup.settings.id != view.records.settings().id)
    throw InputError(kSettingsName, "the id is in every address; restart the server to change it");
  view.records.adopt(setup, view.time, batch);
  return keep_snapshot(view, setup, batch);
}

void warn_of_outdated(const Records& records, const History& history, Sealing& sealing) {
  if (records.timeline.finalized) return;
  for (const auto& [problem, submissions] : sealing.outdated) {
    sealing.warnings.push_back(fmt::format(
        "{}: {} out of date; rejudge the problem", problem,
        counted(submissions.size(), "judgement") + (submissions.size() == 1 ? " is" : " are")));
  }
  for (const auto& [id, rejudging] : records.rejudgings) {
    if (is_outdated({records, history}, rejudging))
      sealing.warnings.push_back(
          fmt::format("the preview of rejudge {} is out of date; rejudge again", id));
  }
}

void find_clock_effects(const Terms& before, const Terms& after, std::vector<Effect>& effects) {
  const auto add_if = [&](bool happens, const char* kind, const std::string& message) {
    if (happens) effects.push_back({kind, message});
  };
  const Phase& was = before.phase;
  const Phase& is = after.phase;
  const Span duration = after.timeline.schedule.duration;
  add_if(duration != before.timeline.schedule.duration && duration < std::chrono::minutes(10),
         "short",
         fmt::format("the contest lasts only {}; a bare number means seconds, so write such as 90m",
                     format_span(duration)));
  add_if(!was.started && is.started, "starts", "the new times start the contest");
  add_if(was.started && !is.started, "unstarts", "the new times put the start in the future");
  add_if(!was.ended && is.ended, "ends", "the new times end the contest");
  add_if(was.ended && is.is_running(), "reopens", "the new times open the contest again");
  const bool hid = was.frozen && !was.thawed;
  const bool hides_as_much = is.frozen && !is.thawed && is.frozen <= was.frozen;
  add_if((hid && is.started && !hides_as_much) ||
             (was.started && before.withholds_all() && !after.withholds_all()),
         "shows_results", "results that were hidden are now shown");
  add_if(after.settings->scoreboard < before.settings->scoreboard, "shows_standings",
         "the standings are shown to more people");
}

void find_standings_effects(const View& view, const Terms& after, std::vector<Effect>& effects) {
  std::size_t ranked = 0;
  std::size_t dropped = 0;
  std::map<std::string, std::set<Id>> scorers;  // of the problems that go
  view.history.visit_submissions({}, false, [&](const Submission& each) {
    if (!view.is_ranked(each)) return;
    ++ranked;
    const ProblemEntry* problem = after.find_problem(each.problem);
    if (problem != nullptr && !problem->is_warm_up) {
      dropped += after.is_ranked(each, view.records.find_team(each.team)) ? 0 : 1;
      return;
    }
    std::set<Id>& teams = scorers[each.problem];
    const bool is_icpc = view.records.settings().rules == Rules::kIcpc;
    if (each.judgement && (is_icpc ? each.judgement->result.verdict == Verdict::kAC
                                   : each.judgement->result.score > 0)) {
      teams.insert(each.team);
    }
  });
  if (dropped > 0) {
    effects.push_back({"unranked",
                       fmt::format("the new times leave {} outside the contest, and unranked; "
                                   "change them back to undo that",
                                   counted(dropped, "submission")),
                       dropped});
  }
  for (const auto& [problem, teams] : scorers) {
    effects.push_back({"problem_removed",
                       fmt::format("{} no longer counts, which takes points from {}; put it back "
                                   "to undo that",
                                   problem, counted(teams.size(), "team")),
                       teams.size(), problem});
  }
  if (ranked > 0 && view.records.settings().rules == Rules::kIcpc &&
      after.settings->rules != Rules::kIcpc) {
    effects.push_back({"needs_rejudge",
                       "under ICPC rules judging stopped at the first failure; rejudge each "
                       "problem to get full scores"});
  }
}

}  // namespace

Setup seal_folder(const Path& folder, const JudgingTools& tools, const Setup& earlier) {
  const Libraries& libraries = tools.executor.libraries;
  Setup setup = load_setup(folder, Purpose::kJudge, libraries.languages,
                           std::bind_front(&JudgingTools::require_language, &tools));
  add_sealed_tasks(setup, libraries, earlier);
  return setup;
}

Reloader::Reloader(Path folder, EditWatch& watch, Ledger& ledger)
    : folder_(std::move(folder)), watch_(watch), ledger_(ledger), last_{now()} {
  ledger_.write({}, [&](const View& view, Batch& batch) {
    last_.edits = keep_snapshot(view, view.records.setup, batch);
  });
  last_.outdated = *ledger_.outdated();
  warn_of_outdated(ledger_.view(kJuryViewer).records, ledger_.history(), last_);
}

// It tries the change on a copy of the records, so that no writer waits while history is read.
Sealing Reloader::foresee(const JudgingTools& tools, Setup& setup) {
  Sealing sealing{.is_reload = true, .stamp = watch_.stamp()};
  setup = seal_folder(folder_, tools, ledger_.view(kJuryViewer).records.setup);
  const View view = ledger_.view(kJuryViewer);
  Batch batch;
  sealing.time = view.time;
  sealing.edits = take_in(view, setup, batch);
  Records next = view.records;
  next.apply(batch);
  const Terms terms = next.terms(view.time);
  sealing.before = view.records.timeline;
  sealing.after = next.timeline;
  find_clock_effects(view.terms, terms, sealing.effects);
  find_standings_effects(view, terms, sealing.effects);
  for (const Effect& effect : sealing.effects) sealing.warnings.push_back(effect.message);
  sealing.ranks =
      rank_changes(*view.scoreboard(), rank_teams(make_sheet(next, terms, view.history, {})));
  sealing.outdated = find_outdated({next, view.history});
  warn_of_outdated(next, view.history, sealing);
  for (const Diagnostic& warning : setup.warnings) sealing.warnings.push_back(to_string(warning));
  return sealing;
}

Sealing Reloader::preview(const JudgingTools& tools) {
  const std::lock_guard turn(reloading_);
  Setup setup;
  return foresee(tools, setup);
}

Sealing Reloader::reload(const Deed& deed, Judges& judges, const std::string& stamp) {
  const std::lock_guard turn(reloading_);
  Setup setup;
  Sealing sealing = foresee(judges.tools(), setup);
  if (!stamp.empty() && stamp != watch_.stamp())
    conflict("the folder has changed since that preview; look at a new one");
  ledger_.write(deed, [&](const View& view, Batch& batch) {
    sealing.edits = take_in(view, setup, batch);
    batch.log = {"reload", {{"changes", sealing.edits.size()}}};
  });
  watch_.note_sealed(sealing.stamp);
  judges.queue_unjudged();
  sealing.outdated = *ledger_.outdated();
  for (const std::string& fault : judges.prepare_problems()) sealing.warnings.push_back(fault);
  const std::lock_guard lock(mutex_);
  return last_ = sealing;
}

Sealing Reloader::last_sealing() const {
  const std::lock_guard lock(mutex_);
  return last_;
}

Edits Reloader::waiting_edits() {
  return watch_.waiting([&] { return load_snapshot(ledger_.database()); });
}

}  // namespace judge

#include "contest/contest.h"

#include <fmt/format.h>

#include "contest/storage.h"
#include "hosting/accounts.h"
#include "hosting/message_size.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

// Whether what the team sends at that time is practice. Throws a Refusal if it may send nothing.
bool require_time(const View& view, Instant arrival) {
  const Team* team = view.records.find_team(view.viewer.team);
  if (team == nullptr) forbid("your team has been removed");
  if (team->is_disqualified) forbid("your team is disqualified");
  const Phase phase = view.records.timeline.phase(arrival);
  if (!phase.started && !view.records.settings().practice_before)
    forbid("the contest has not started");
  if (phase.ended && !view.records.upsolving.is_open) forbid("the contest has ended");
  if (!phase.is_running()) return true;
  if (phase.paused) forbid("the contest is paused");
  const std::optional<OwnTime> own = view.terms.own_time(*team);
  if (!own) forbid("your time has not begun; start it first");
  if (view.records.timeline.elapsed(arrival) >= own->end) forbid("your time is over");
  return view.records.timeline.finalized.has_value();
}

const OfferedProblem& require_open(const View& view, const std::string& problem, Instant arrival) {
  if (!view.viewer.is_jury()) require_time(view, arrival);
  const Terms terms = view.records.terms(arrival);
  Strings known;
  const OfferedProblem* labelled = nullptr;
  for (const OfferedProblem& each : view.records.setup.problems) {
    if (!audience_of(view.records, terms, {Topic::kProblems, each.id}).includes(view.viewer))
      continue;
    if (each.id == problem) return each;
    if (to_lower(each.label) == to_lower(problem)) labelled = &each;
    known.push_back(each.id);
  }
  if (labelled != nullptr) return *labelled;
  throw InputError(
      fmt::format("there is no problem '{}'; {}", excerpt(problem), suggest(problem, known)));
}

// Fills in the team, and checks that all that the message refers to is there for its sender.
void address(const View& view, Clarification& message) {
  const auto require_seen = [&](Topic topic, const std::string& key, const char* name) {
    if (!view.sees(topic, key))
      throw InputError(fmt::format("'{}' names nothing that you can see", name));
  };
  // The jury can answer a question whose problem has been withdrawn.
  const std::optional<Clarification> question = view.history.clarification(message.reply_to);
  const bool keeps_subject =
      view.viewer.is_jury() && question && question->problem == message.problem;
  if (!message.problem.empty() && !keeps_subject)
    require_seen(Topic::kProblems, message.problem, "problem_id");
  if (message.to_team != 0)
    require_seen(Topic::kTeams, std::to_string(message.to_team), "to_team_id");
  if (message.reply_to != 0) {
    require_seen(Topic::kClarifications, std::to_string(message.reply_to), "reply_to_id");
  }
  if (!view.viewer.is_jury() && message.to_team != 0) forbid("a team can write only to the jury");
  message.from_team = view.viewer.team;
}

}  // namespace

Contest::Contest(Path folder, JudgingTools tools)
    : database_(folder, Database::Mode::kOpen),
      watch_(folder, tools.executor.libraries),
      ledger_(database_, seal_folder(folder, tools, {}), true),
      logins_(database_),
      receipts_(database_),
      asking_(limits::kPostRate, "questions and print requests"),
      reloader_(std::move(folder), watch_, ledger_),
      judges_(ledger_, trials_, std::move(tools)),
      clock_(std::bind_front(&Contest::keep_time, this)) {}

void Contest::keep_time(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      ledger_.tick();
    } catch (const std::exception& error) {
      judges_.note_fault(error.what());
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

void Contest::examine_for(const Viewer& viewer, Upload& upload, Instant arrival) const {
  const View view = ledger_.view(viewer);
  examine(upload, require_open(view, upload.problem, arrival),
          keys_of(view.records, Topic::kLanguages));
}

Id Contest::submit(const Deed& deed, Upload upload, Instant arrival) {
  const Viewer& by = deed.by;
  examine_for(by, upload, arrival);
  return take_submission(by, [&] {
    Submission made{0, by.team, by.account, upload.problem, upload.language, arrival};
    ledger_.write(deed, [&](const View& view, Batch& batch) {
      // The jury may have moved the clock since the first look.
      made.is_practice = by.is_jury() || require_time(view, arrival);
      batch.made = made.id = view.history.last_ids().submission + 1;
      batch.submissions = {made};
      batch.files[made.id] = std::move(upload.files);
      batch.log = {"submit",
                   {{"submission_id", std::to_string(made.id)}, {"problem_id", upload.problem}}};
    });
    return made;
  });
}

Id Contest::clarify(const Deed& deed, Clarification message) {
  if (trim(message.text).empty()) throw InputError("the text is empty");
  require_message_size(message.text);
  if (!deed.by.is_jury()) asking_.spend(std::to_string(deed.by.team));
  return ledger_.write(deed, [&](const View& view, Batch& batch) {
    if (!view.records.upsolving.is_open) view.require_changeable();
    batch.made = message.id = view.history.last_ids().clarification + 1;
    message.time = view.time;
    address(view, message);
    batch.clarifications = {message};
    batch.log = {"message", {{"clarification_id", std::to_string(message.id)}}};
    if (message.to_team != 0) batch.log->details["team_id"] = std::to_string(message.to_team);
  });
}

Id Contest::ask_to_print(const Deed& deed, const std::string& name, const std::string& text) {
  PrintRequest print{.team = deed.by.team,
                     .name = trim(name).empty() ? "" : parse_name(name),
                     .lines = std::ssize(split_lines(text)),
                     .text = text};
  if (trim(text).empty()) throw InputError("the text is empty");
  if (text.size() > limits::kPrintBytes || std::cmp_greater(print.lines, limits::kPrintLines)) {
    throw TooLarge(fmt::format("that is over the limit of {} lines or {}; print a part of it",
                               limits::kPrintLines, format_size(limits::kPrintBytes)));
  }
  asking_.spend(std::to_string(print.team));
  return ledger_.write(deed, [&](const View& view, Batch& batch) {
    if (!view.records.settings().takes_prints) forbid("this contest has no printing");
    if (require_time(view, view.time) && view.phase.ended) forbid("the contest has ended");
    if (load_prints(database_, {print.team, false}, {}).size() >= limits::kWaitingPrints) {
      conflict(fmt::format("{} of your print requests are waiting; let them be printed first",
                           limits::kWaitingPrints));
    }
    const auto last = load_prints(database_, {}, {.limit = 1, .newest_first = true});
    batch.made = print.id = last.empty() ? 1 : last[0].id + 1;
    print.time = view.time;
    batch.print = print;
  });
}

void Contest::start_window(const Deed& deed) {
  ledger_.write(deed, [&](const View& view, Batch& batch) {
    if (!view.terms.has_windows()) conflict("in this contest all teams start together");
    if (view.viewer.has_begun) conflict("your time has already begun");
    Team& team = batch.teams.emplace_back(view.records.teams.at(deed.by.team));
    if (team.is_disqualified) forbid("your team is disqualified");
    if (!view.phase.started) conflict("the contest has not started");
    if (view.phase.paused) conflict("the contest is paused");
    team.window_start = view.time;
    const OwnTime own = view.terms.own_time(team).value();
    if (own.end <= own.begin) conflict("the contest has ended");
  });
}

}  // namespace judge

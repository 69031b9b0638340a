#include "course/course.h"

#include <fmt/format.h>

#include "course/local_time.h"
#include "hosting/message_size.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

CourseLedger::LoadSetup sealing_loader(const Path& folder, const JudgingTools& tools) {
  const std::string zone =
      read_course_settings(folder, tools.executor.libraries.languages).time_zone;
  return [folder, tools, zone](const Strings& assigned, const ProblemSet& earlier) {
    const Libraries& libraries = tools.executor.libraries;
    CourseSetup setup = load_course_setup(folder, assigned, libraries.languages,
                                          std::bind_front(&JudgingTools::require_language, &tools));
    if (const std::string edited = std::exchange(setup.settings.time_zone, zone); edited != zone) {
      setup.warnings.push_back(
          {kCourseSettingsName, 0,
           fmt::format("times are still in {}; restart the server to use {}", zone, edited)});
    }
    add_sealed_tasks(setup, libraries, earlier);
    return setup;
  };
}

bool is_open(const CourseView& view, const Assignment& assignment, Instant arrival) {
  const std::optional<Instant> closes = view.records.terms_of(assignment, view.viewer.team).closes;
  return assignment.opens <= arrival && !is_past(closes, arrival);
}

// Either may be left out where there is no doubt.
const Assignment& choose_assignment(const CourseView& view, const Upload& upload, Instant arrival) {
  if (!upload.assignment.empty()) return view.assignment(upload.assignment);
  Strings open;
  Strings closed;
  for (const Assignment& each : view.records.assignments) {
    if (view.sees(each) && (upload.problem.empty() || each.has(upload.problem)))
      (is_open(view, each, arrival) ? open : closed).push_back(each.id);
  }
  const Strings& fitting = open.empty() ? closed : open;
  if (fitting.empty()) not_found(upload.problem.empty() ? "assignment" : "problem");
  if (fitting.size() > 1)
    throw InputError("say which assignment this is for: one of " + join(fitting, ", "));
  return view.assignment(fitting[0]);
}

std::string choose_problem(const Assignment& assignment, const std::string& asked) {
  Strings ids;
  for (const AssignedProblem& each : assignment.problems) ids.push_back(each.id);
  if (asked.empty() && ids.size() == 1) return ids[0];
  if (contains(ids, asked)) return asked;
  throw InputError(asked.empty() ? "say which problem this is for: one of " + join(ids, ", ")
                                 : fmt::format("{} has no problem '{}'; {}", assignment.id,
                                               excerpt(asked), suggest(asked, ids)));
}

void require_turn(const CourseView& view, const Submission& made) {
  if (view.records.find_team(made.team) == nullptr) forbid("you are no longer in this course");
  const Assignment& assignment = view.assignment(made.assignment);
  const OwnTerms terms = view.records.terms_of(assignment, made.team);
  if (made.time < assignment.opens) not_found("assignment");
  if (!is_open(view, assignment, made.time))
    forbid(fmt::format("this assignment closed at {}; ask your teacher for an extension",
                       format_local(terms.closes.value())));
  const std::string problem = choose_problem(assignment, made.problem);
  const auto counts = [&](const Submission& it) {
    return it.problem == problem && uses_an_attempt(it);
  };
  if (terms.attempts > 0 &&
      std::ranges::count_if(view.attempts(assignment, made.team), counts) >= terms.attempts)
    forbid(fmt::format("you have used all {} of your attempts at this problem", terms.attempts));
}

}  // namespace

Course::Course(Path folder, JudgingTools tools)
    : folder_(std::move(folder)),
      database_(folder_, Database::Mode::kOpen, kCourseDatabaseName),
      ledger_(database_, sealing_loader(folder_, tools), true),
      logins_(database_),
      receipts_(database_),
      judges_(ledger_, trials_, std::move(tools)) {}

// Staff may try a problem that is in no assignment yet, and anyone may run code after the closing.
void Course::examine_for(const Viewer& viewer, Upload& upload, Instant arrival) const {
  const CourseView view = ledger_.view(viewer);
  if (!upload.assignment.empty() || upload.problem.empty())
    upload.problem = choose_problem(choose_assignment(view, upload, arrival), upload.problem);
  if (!view.sees_problem(upload.problem)) not_found("problem");
  Strings languages;
  for (const Language& each : view.records.offered().languages) languages.push_back(each.id);
  examine(upload, *view.records.offered().find_problem(upload.problem), languages);
}

Id Course::hand_in(const Deed& deed, Upload upload, Instant arrival) {
  const Viewer& by = deed.by;
  if (!by.is_jury()) upload.assignment = choose_assignment(ledger_.view(by), upload, arrival).id;
  examine_for(by, upload, arrival);
  return take_submission(by, [&] {
    Submission made{0, by.team, by.account, upload.problem, upload.language, arrival, by.is_jury()};
    made.assignment = upload.assignment;
    ledger_.write(deed, [&](const CourseView& view, CourseBatch& batch) {
      if (!by.is_jury()) require_turn(view, made);
      batch.made = made.id = view.history.last_ids().submission + 1;
      batch.submissions = {made};
      batch.files[made.id] = std::move(upload.files);
    });
    return made;
  });
}

Id Course::send_message(const Deed& deed, const std::string& assignment, Id team,
                        const std::string& text) {
  if (trim(text).empty()) throw InputError("the text is empty");
  require_message_size(text);
  if (!deed.by.is_jury()) asking_.spend(std::to_string(team));
  return ledger_.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    batch.made = view.history.last_ids().clarification + 1;
    batch.clarifications = {{.id = batch.made,
                             .from_team = deed.by.team,
                             .to_team = view.is_staff() ? team : 0,
                             .problem = view.assignment(assignment).id,
                             .text = text,
                             .time = view.time}};
    batch.log = {
        "answer",
        {{"assignment_id", assignment}, {"student_id", view.records.students.at(team).id}}};
  });
}

Strings Course::reload(const Deed& deed, const std::optional<LogEntry>& log) {
  ledger_.reload(deed, log);
  judges_.queue_unjudged();
  Strings warnings = judges_.prepare_problems();
  for (const Diagnostic& each : ledger_.view(deed.by).records.offered().warnings)
    warnings.push_back(to_string(each));
  return warnings;
}

void Course::catch_up() try {
  if (ledger_.catch_up()) judges_.offer_problems();
} catch (const InputError& error) {
  judges_.note_fault(error.what());  // The course goes on as it was.
}

}  // namespace judge

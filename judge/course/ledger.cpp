#include "course/ledger.h"

#include "course/storage.h"

namespace judge {
namespace {

// Whose marks the batch may move, and why.
std::map<WorkKey, MarkChange> touched_work(const CourseRecords& before, const CourseBatch& batch) {
  std::map<WorkKey, MarkChange> touched;
  const auto touch = [&](const std::string& assignment, Id team, const char* cause,
                         Id submission = 0) {
    if (team != 0)
      touched[{assignment, team}] = {
          .team = team, .assignment = assignment, .cause = cause, .submission = submission};
  };
  for (const Assignment& each : batch.assignments) {
    if (before.find_assignment(each.id) == nullptr) continue;
    for (const auto& [team, student] : before.students) touch(each.id, team, "assignment");
  }
  for (const auto& [work, extension] : batch.extensions)
    touch(work.first, work.second, "extension");
  for (const Marking& each : batch.markings) touch(each.assignment, each.team, "marking");
  for (const Submission& each : batch.submissions) {
    if (!batch.files.contains(each.id)) touch(each.assignment, each.team, "ignored", each.id);
  }
  for (const Submission& each : batch.judged) {
    const Judgement& judgement = each.judgement.value();
    if (judgement.is_current)
      touch(each.assignment, each.team, judgement.rejudging != 0 ? "rejudge" : "attempt", each.id);
  }
  return touched;
}

// `after` has the batch's records, and the history from before it.
std::vector<MarkChange> find_mark_changes(const CourseRecords& before, const CourseView& after,
                                          const CourseBatch& batch) {
  ById<const Submission*> changed;
  for (const Submission& each : batch.submissions) changed[each.id] = &each;
  for (const Submission& each : batch.judged) {
    if (each.judgement.value().is_current) changed[each.id] = &each;
  }
  std::vector<MarkChange> changes;
  for (auto& [work, change] : touched_work(before, batch)) {
    const Assignment* assignment = after.records.find_assignment(work.first);
    if (assignment == nullptr) continue;
    std::vector<Submission> attempts = after.attempts(*assignment, work.second);
    for (Submission& each : attempts) {
      if (changed.contains(each.id)) each = *changed.at(each.id);
    }
    Marking marking = load_marking(after.database, work.first, work.second);
    for (const Marking& each : batch.markings) {
      if (WorkKey(each.assignment, each.team) == work) marking = each;
    }
    change.after = standing_of(after.records, *assignment, work.second, attempts, marking).mark;
    change.time = after.time;
    change.account = after.viewer.account;
    const bool has_any = !attempts.empty() || marking.version != 0;
    if (change.after && has_any) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace

CourseLedger::CourseLedger(Database& database, LoadSetup load_setup, bool is_server)
    : database_(database),
      history_(database),
      load_setup_(std::move(load_setup)),
      is_server_(is_server) {
  load_all();
}

void CourseLedger::load_all() {
  const Id edition = load_edition(database_);
  Strings assigned;
  for (const Assignment& each : load_course_records(database_).assignments) {
    for (const AssignedProblem& problem : each.problems) assigned.push_back(problem.id);
  }
  const std::shared_ptr<const CourseRecords> earlier = records();
  CourseSetup setup = load_setup_(assigned, earlier ? earlier->offered() : ProblemSet());
  const std::lock_guard lock(writing_);
  CourseBatch all = load_course_records(database_);
  // One whose problem has come since the folder was read waits for the next edition.
  std::erase_if(all.assignments, [&](const Assignment& each) {
    return std::ranges::any_of(
        each.problems, [&](auto& problem) { return setup.find_problem(problem.id) == nullptr; });
  });
  all.setup = std::move(setup);
  const auto loaded = std::make_shared<CourseRecords>();
  loaded->apply(all);
  publish(loaded);
  edition_ = edition;
}

bool CourseLedger::catch_up() {
  if (load_edition(database_) == edition_) return false;
  const std::lock_guard turn(reloading_);
  if (load_edition(database_) == edition_) return false;
  load_all();
  return true;
}

void CourseLedger::reload(const Deed& deed, const std::optional<LogEntry>& log) {
  const std::lock_guard turn(reloading_);
  if (log) write(deed, [&](const CourseView& /*view*/, CourseBatch& batch) { batch.log = log; });
  load_all();
}

std::shared_ptr<const CourseRecords> CourseLedger::records() const {
  const std::lock_guard lock(swapping_);
  return records_;
}

void CourseLedger::publish(std::shared_ptr<const CourseRecords> next) {
  const std::lock_guard lock(swapping_);
  records_.swap(next);
}

CourseView CourseLedger::view(const Viewer& viewer) const {
  const std::shared_ptr<const CourseRecords> kept = records();
  return {database_, history_, kept, *kept, now(), viewer};
}

Id CourseLedger::write(const Deed& deed,
                       const std::function<void(const CourseView&, CourseBatch&)>& decide) {
  const std::lock_guard lock(writing_);
  const CourseView present = view(deed.by);
  CourseBatch batch;
  decide(present, batch);
  if (deed.by.team != 0 || deed.by.account == 0) batch.log.reset();
  if (batch.log) {
    batch.log->account = deed.by.account;
    batch.log->time = present.time;
  }
  std::shared_ptr<const CourseRecords> next = present.kept;
  if (batch.changes_records()) {
    const auto changed = std::make_shared<CourseRecords>(present.records);
    changed->apply(batch);
    next = changed;
  }
  batch.mark_changes = find_mark_changes(
      present.records, {database_, history_, next, *next, present.time, deed.by}, batch);
  save_course_batch(database_, batch, deed.key, !is_server_);
  publish(next);
  return batch.made;
}

Id CourseLedger::write_shared(const Deed& deed, const Decide& decide) {
  return write(deed,
               [&](const CourseView& view, CourseBatch& batch) { decide(view.records, batch); });
}

}  // namespace judge

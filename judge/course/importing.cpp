#include "course/importing.h"

#include "hosting/refusal.h"

namespace judge {
namespace {

// The same files come in again only to change their lateness: where the student's own attempt was
// later, or where the teacher has ignored an earlier import of them.
bool is_same_hand_in(const CourseView& view, const Submission& earlier,
                     const ImportPlan::Work& work) {
  const CourseRecords& records = view.records;
  const Assignment& assignment = view.assignment(earlier.assignment);
  const Span late = late_by(records.book_of(assignment),
                            records.terms_of(assignment, earlier.team).due, earlier.time);
  const bool is_own = earlier.account == records.students.at(earlier.team).account;
  if (is_own ? late > work.late : earlier.is_ignored && late != work.late) return false;
  return view.history.files(earlier.id) == work.files;
}

}  // namespace

void find_known_work(const CourseView& view, ImportPlan& plan) {
  std::map<std::pair<Id, std::string>, ImportPlan::Work*> all;
  for (ImportPlan::Owner& owner : plan.owners) {
    for (ImportPlan::Work& work : owner.work) all[{owner.team, work.submission.problem}] = &work;
  }
  for (IdRange range{.after = plan.last_submission, .limit = limits::kPageItems};;) {
    const std::vector<Submission> page =
        view.history.submissions({.assignment = plan.assignment}, range);
    if (page.empty()) return;
    for (const Submission& earlier : page) {
      const auto found = all.find({earlier.team, earlier.problem});
      if (found == all.end()) continue;
      ImportPlan::Work& work = *found->second;
      work.attempts += earlier.is_ignored ? 0 : 1;
      if (work.is_new()) work.is_known = is_same_hand_in(view, earlier, work);
    }
    plan.last_submission = range.after = page.back().id;
  }
}

void import_work(Course& course, const Deed& deed, ImportPlan& plan) {
  std::vector<Submission> made;
  course.ledger().write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const Assignment& assignment = view.assignment(plan.assignment);
    find_known_work(view, plan);  // The same zip may have come twice at once.
    Id id = view.history.last_ids().submission;
    for (ImportPlan::Owner& owner : plan.owners) {
      for (ImportPlan::Work& work : owner.work) {
        if (!work.is_new()) continue;
        if (!assignment.has(work.submission.problem))
          conflict("the assignment has just been changed; try again");
        work.submission.id = ++id;
        batch.submissions.push_back(work.submission);
        batch.files[id] = std::move(work.files);
      }
    }
    made = batch.submissions;
    if (made.empty()) return;
    batch.made = made.front().id;
    batch.log = {"import", {{"assignment_id", assignment.id}, {"total", made.size()}}};
  });
  for (const Submission& each : made) course.judges().queue().push(ticket_for(each));
}

}  // namespace judge

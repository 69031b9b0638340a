#include "course/marking.h"

#include <fmt/format.h>

#include <boost/json/value_from.hpp>

#include "classroom/given_marks.h"
#include "course/course.h"
#include "course/storage.h"
#include "hosting/message_size.h"
#include "hosting/refusal.h"
#include "report/json_values.h"

namespace judge {
namespace {

void require_version(const CourseView& view, Id wanted, Id present, Id author) {
  if (wanted == present) return;
  conflict(fmt::format("{} has changed this since you opened it; look at that, and save again",
                       author == view.viewer.account || author == 0
                           ? "another window"
                           : view.records.username_of(author)));
}

void require_within_rubric(const Assignment& assignment, const Marking& before,
                           const Marking& marking) {
  for (const auto& [id, points] : marking.rubric) {
    if (before.rubric.contains(id) && before.rubric.at(id) == points) continue;
    const RubricItem* item = with_id(assignment.rubric, id);
    if (item == nullptr)
      conflict("the rubric has changed since you opened it; load the page again");
    const bool is_in_range =
        points >= std::min(item->points, 0.0) && points <= std::max(item->points, 0.0);
    if (!is_in_range)
      throw InputError(fmt::format("'{}' gives from 0 to {} points", item->title, item->points));
  }
}

void require_adjustment(const std::string& text) {
  if (text.empty()) return;
  const GivenMark as_change = parse_given_mark(text, true);
  try {
    parse_given_mark(text, false);
  } catch (const InputError&) {
    throw InputError(fmt::format(
        "a percentage needs its sign; write +{0}% or -{0}%, or give points", as_change.amount));
  }
}

}  // namespace

void save_marking(CourseLedger& ledger, const Deed& deed, const std::string& assignment,
                  const std::string& student, Id version,
                  const std::function<void(Marking&)>& change) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const Assignment& its = view.assignment(assignment);
    const Enrolment& whose = view.student(student);
    const Marking before = load_marking(view.database, its.id, whose.team);
    require_version(view, version, before.version, before.marker);
    Marking& marking = batch.markings.emplace_back(before);
    marking.counted = view.standing(its, whose.team).counted_ids(its);
    change(marking);
    require_within_rubric(its, before, marking);
    require_adjustment(marking.adjustment);
    require_message_size(marking.feedback);
    ++marking.version;
    marking.marker = deed.by.account;
    marking.time = view.time;
    // The log is where an earlier marker's words can be found again.
    batch.log = {"mark",
                 {{"assignment_id", its.id},
                  {"student_id", whose.id},
                  {"rubric", json::value_from(marking.rubric)},
                  {"adjustment", json_text(marking.adjustment)},
                  {"feedback", json_text(marking.feedback)}}};
  });
}

Id add_comment(CourseLedger& ledger, const Deed& deed, LineComment comment) {
  if (trim(comment.text).empty()) throw InputError("the text is empty");
  require_message_size(comment.text);
  return ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const FileTexts files = view.history.files(view.readable_submission(comment.submission).id);
    if (comment.file.empty() && files.size() == 1) comment.file = files.begin()->first;
    if (!files.contains(comment.file))
      throw InputError(fmt::format("this submission has no file '{}'", excerpt(comment.file)));
    const auto lines = std::ssize(split_lines(clean_text(Blob::of(files.at(comment.file)))));
    if (comment.line < 1 || comment.line > std::max<Id>(lines, 1))
      throw InputError(fmt::format("'line' must be from 1 to {}", std::max<Id>(lines, 1)));
    if (load_comments(view.database, comment.submission).size() >= limits::kSubmissionComments)
      conflict(fmt::format("a submission may have {} comments", limits::kSubmissionComments));
    comment.version = 1;
    comment.author = deed.by.account;
    comment.time = view.time;
    batch.comment = comment;
  });
}

void edit_comment(CourseLedger& ledger, const Deed& deed, Id id, Id version,
                  const std::string& text) {
  require_message_size(text);
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    batch.comment = load_comment(view.database, id);
    if (!batch.comment) not_found("comment");
    LineComment& comment = *batch.comment;
    require_version(view, version, comment.version, comment.author);
    batch.log = {text.empty() ? "remove_comment" : "edit_comment",
                 {{"submission_id", std::to_string(comment.submission)},
                  {"before", json_text(comment.text)}}};
    comment.text = text;
    ++comment.version;
    comment.author = deed.by.account;
    comment.time = view.time;
  });
}

void ignore_attempt(CourseLedger& ledger, const Deed& deed, Id submission, bool is_ignored) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    Submission changed = view.readable_submission(submission);
    if (std::exchange(changed.is_ignored, is_ignored) == is_ignored) return;
    batch.submissions = {changed};
    batch.log = {is_ignored ? "ignore" : "unignore",
                 {{"submission_id", std::to_string(submission)}}};
  });
}

void close_question(CourseLedger& ledger, const Deed& deed, Id id, bool is_answered) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const std::optional<Clarification> question = view.history.clarification(id);
    if (!question || question->from_team == 0) not_found("question");
    batch.clarifications.emplace_back(*question).is_marked_answered = is_answered;
  });
}

}  // namespace judge

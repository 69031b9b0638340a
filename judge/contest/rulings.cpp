#include "contest/rulings.h"

#include "hosting/message_size.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

void require_short(const std::string& reason) {
  require_message_size(reason, "reason", limits::kReasonCharacters);
}

Submission require_submission(const View& view, Id id) {
  const Item item = view.find(Topic::kSubmissions, std::to_string(id));
  if (!view.sees(item)) not_found("submission");
  view.require_changeable();
  return *item.submission;
}

}  // namespace

Id rule_on(Ledger& ledger, const Deed& deed, Id submission, const Ruling& ruling) {
  if (trim(ruling.reason).empty()) throw InputError("give a reason; the team will see it");
  require_short(ruling.reason);
  return ledger.write(deed, [&](const View& view, Batch& batch) {
    const Submission before = require_submission(view, submission);
    const Judgement ruled =
        override_verdict(view.books(), submission, ruling, deed.by.account, batch);
    batch.made = ruled.id;
    batch.log = {"override",
                 {{"submission_id", std::to_string(submission)},
                  {"before", verdict_code(before.judgement.value().result.verdict)},
                  {"verdict", verdict_code(ruling.verdict)},
                  {"score", ruled.result.score},
                  {"reason", ruling.reason}}};
  });
}

void set_ignored(Ledger& ledger, const Deed& deed, Id submission, bool is_ignored,
                 const std::string& reason) {
  require_short(reason);
  ledger.write(deed, [&](const View& view, Batch& batch) {
    Submission changed = require_submission(view, submission);
    if (std::exchange(changed.is_ignored, is_ignored) == is_ignored) return;
    batch.submissions = {changed};
    batch.log = {is_ignored ? "ignore" : "unignore",
                 {{"submission_id", std::to_string(submission)}, {"reason", reason}}};
  });
}

void mark_answered(Ledger& ledger, const Deed& deed, Id question, bool is_answered) {
  ledger.write(deed, [&](const View& view, Batch& batch) {
    const Item asked = view.find(Topic::kClarifications, std::to_string(question));
    if (!view.sees(asked)) not_found("clarification");
    if (asked.message->from_team == 0)
      conflict("that is the jury's own message, and not a question");
    if (!view.records.upsolving.is_open) view.require_changeable();
    batch.clarifications.emplace_back(*asked.message).is_marked_answered = is_answered;
    batch.log = {is_answered ? "mark_answered" : "mark_unanswered",
                 {{"clarification_id", asked.key}}};
  });
}

}  // namespace judge

#include "hosting/recording.h"

#include "model/kept_answers.h"
#include "task/stored.h"

namespace judge {

bool is_wanted(const SharedRecords& records, const Ticket& ticket, const Submission& submission) {
  if (ticket.kind == Ticket::Kind::kHints) return submission.judgement.has_value();
  if (ticket.kind == Ticket::Kind::kSubmission) return records.needs_judging(submission);
  return records.rejudgings.at(ticket.rejudging).status == Rejudging::Status::kOpen;
}

bool deserves_reruns(const Judgement& judgement) {
  return judgement.samples == Judgement::Samples::kFailed &&
         judgement.result.verdict != Verdict::kCE;
}

Ticket hints_ticket(const Submission& submission) {
  Ticket ticket = ticket_for(submission);
  ticket.kind = Ticket::Kind::kHints;
  return ticket;
}

Recording::Recording(const Ticket& its_ticket, const Report& its_report)
    : ticket(its_ticket),
      report(its_report),
      stored_report(store_report(report)),
      beaten(beaten_answers(report)),
      judgement{.rejudging = ticket.rejudging,
                .is_current = ticket.kind == Ticket::Kind::kSubmission,
                .started = ticket.since,
                .ended = now(),
                .fault = without_flags(report.fault)} {
  judgement.summarize(report);
}

void Recording::decide(const SharedRecords& records, const History& history, Id& last_id,
                       SharedBatch& batch) {
  const Submission present = history.submission(ticket.subject).value();
  Submission judged = present;
  judged.judgement = judgement;
  is_outdated = !report.task.empty() && records.is_outdated(judged);
  if (is_outdated || !is_wanted(records, ticket, present)) return;
  const bool replaces_failure = judgement.is_current && present.judgement;
  if (replaces_failure && judgement.is_machine_fault && !records.is_outdated(present)) return;
  if (replaces_failure) batch.judged.emplace_back(present).judgement->is_current = false;
  judged.judgement->id = judgement.id = ++last_id;
  if (judgement.is_current && records.reruns() == Reruns::kAfterwards && deserves_reruns(judgement))
    reruns = hints_ticket(judged);
  batch.judged.push_back(std::move(judged));
  batch.reports[judgement.id] = stored_report;
  if (beaten.empty()) return;
  if (!batch.log) batch.log = {"beat_answer", {{"submission_ids", boost::json::array()}}};
  batch.log->details["submission_ids"].as_array().emplace_back(std::to_string(ticket.subject));
}

}  // namespace judge

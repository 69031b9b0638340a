#pragma once

#include "hosting/fair_queue.h"
#include "hosting/history.h"
#include "hosting/records.h"

namespace judge {

// A rejudge may have been cancelled, or applied, since the job was queued.
bool is_wanted(const SharedRecords& records, const Ticket& ticket, const Submission& submission);

// Whether reruns of its public tests could tell more.
bool deserves_reruns(const Judgement& judgement);

Ticket hints_ticket(const Submission& submission);

// What becomes of a submission's report.
struct Recording {
  Recording(const Ticket& its_ticket, const Report& its_report);

  void decide(const SharedRecords& records, const History& history, Id& last_id,
              SharedBatch& batch);

  const Ticket& ticket;
  const Report& report;
  std::string stored_report;
  std::string beaten;
  Judgement judgement;       // with no id unless it is recorded
  bool is_outdated = false;  // a reload has overtaken it
  std::optional<Ticket> reruns;
};

}  // namespace judge

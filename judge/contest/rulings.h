#pragma once

#include "contest/contest.h"
#include "hosting/rejudging.h"

// What the jury decides of submissions and questions.
namespace judge {

Id start_rejudge(Contest& contest, const Deed& deed, const SubmissionFilter& asked);
void close_rejudge(Contest& contest, const Deed& deed, Id rejudging, bool apply);

// Returns the new judgement.
Id rule_on(Ledger& ledger, const Deed& deed, Id submission, const Ruling& ruling);
void set_ignored(Ledger& ledger, const Deed& deed, Id submission, bool is_ignored,
                 const std::string& reason);

void mark_answered(Ledger& ledger, const Deed& deed, Id question, bool is_answered);

void set_worker_mode(Contest& contest, const Deed& deed, const std::string& name, WorkerMode mode);

}  // namespace judge

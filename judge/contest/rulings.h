#pragma once

#include "contest/contest.h"
#include "hosting/rejudging.h"

// What the jury decides of submissions and questions.
namespace judge {

// Returns the new judgement.
Id rule_on(Ledger& ledger, const Deed& deed, Id submission, const Ruling& ruling);
void set_ignored(Ledger& ledger, const Deed& deed, Id submission, bool is_ignored,
                 const std::string& reason);

void mark_answered(Ledger& ledger, const Deed& deed, Id question, bool is_answered);

}  // namespace judge

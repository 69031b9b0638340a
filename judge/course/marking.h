#pragma once

#include "course/ledger.h"

// The staff's marks and comments. Each change names the version that it was made from, and is a
// conflict if someone else has saved another since.
namespace judge {

void save_marking(CourseLedger& ledger, const Deed& deed, const std::string& assignment,
                  const std::string& student, Id version,
                  const std::function<void(Marking&)>& change);

Id add_comment(CourseLedger& ledger, const Deed& deed, LineComment comment);
// With no text it is removed.
void edit_comment(CourseLedger& ledger, const Deed& deed, Id id, Id version,
                  const std::string& text);

// An ignored attempt earns nothing, and is not counted against a cap.
void ignore_attempt(CourseLedger& ledger, const Deed& deed, Id submission, bool is_ignored);

// The question needs no reply.
void close_question(CourseLedger& ledger, const Deed& deed, Id id, bool is_answered);

}  // namespace judge

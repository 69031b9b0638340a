#pragma once

#include "classroom/gradebook.h"

namespace judge {

// "85", "+2" or "-10%", as people type them and spreadsheets save them. In a column of adjustments
// no sign means plus. Throws InputError.
GivenMark parse_given_mark(const std::string& cell, bool is_adjustment);

// A small mark that replaces a far higher one may have been meant as points to add.
bool may_lack_its_sign(const GivenMark& given, const MarkStep& step, double most);

// Once the class is marked, warns of each mark that looks like a spreadsheet's doing or a slip.
void doubt_given_marks(Gradebook& book);

}  // namespace judge

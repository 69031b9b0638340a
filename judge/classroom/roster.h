#pragma once

#include "classroom/roster_rows.h"

namespace judge {

// Matches the students to the roster's rows and puts them in its order, with those who handed in
// nothing added. Two folders of one person become one student, and a group's folder goes to each of
// its members. Throws InputError.
void apply_roster(const Path& roster, const std::string& encoding, Gradebook& book);
void apply_roster(std::vector<RosterRow> rows, Gradebook& book);

}  // namespace judge

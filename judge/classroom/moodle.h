#pragma once

#include "classroom/gradebook.h"
#include "classroom/out_folder.h"

namespace judge {

// Takes how late the work is, and any extension, from the worksheet's column Status, as in
// "Submitted for grading - 2 days 3 hours late - Graded".
void read_moodle_status(std::string_view status, Student& student);

// Moodle names a group's folder just as it does a person's, with a number that means another thing.
// Returns whether some look like that. Before 4.1 each member had a folder, as in "Team A-Ann Lee",
// with the member's own number; those get their `group`.
bool find_groups(std::vector<Student>& students);

// Each file's name, and what to do with it.
using PlatformFiles = std::vector<std::pair<std::string, std::string>>;

// The worksheets and the zip of feedback pages, which must be in the folder already.
PlatformFiles write_moodle_files(const Gradebook& book, OutFolder& out);

// Writes the zip again, if it is among those files, after the pages have changed.
void renew_moodle_zip(const Gradebook& book, const PlatformFiles& files, OutFolder& out);

}  // namespace judge

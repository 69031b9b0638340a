#pragma once

#include "classroom/gradebook.h"

namespace judge {

// As parse_instant(), and as Moodle writes a time in English. A date alone is the end of that day
// for a deadline, and its start for handing in. They throw InputError.
Instant parse_deadline(const std::string& text);
Instant parse_handing_in(const std::string& text);

std::string plain_moment(const std::string& raw);  // the same, in a form of parse_instant()'s

// Throws InputError for a cell with no date in it, which would mean another time each day.
const std::string& with_date(const std::string& cell);

// Works out how late each graded file is, from the best evidence that there is. Throws InputError
// if the book has a penalty and nothing to measure it from.
void find_lateness(Gradebook& book, std::optional<Instant> deadline);

}  // namespace judge

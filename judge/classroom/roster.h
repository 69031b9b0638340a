#pragma once

#include "classroom/gradebook.h"

namespace judge {

// Matches the students to the roster's rows and puts them in its order, with those who handed in
// nothing added. Two folders of one person become one student. Throws InputError.
void apply_roster(const Path& roster, Gradebook& book, Diagnostics& warnings);

// A name or an id without case, punctuation, accents, or the zeros that a spreadsheet adds or
// drops.
std::string identity_key(std::string_view text);

}  // namespace judge

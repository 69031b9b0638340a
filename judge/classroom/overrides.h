#pragma once

#include "classroom/gradebook.h"

namespace judge {

inline constexpr const char* kOverridesName = "overrides.csv";

// Takes the teacher's marks, comments and choices of file. Throws InputError with every fault.
void apply_overrides(const Path& file, Gradebook& book, Diagnostics& warnings);

// An empty row for each student.
std::string blank_overrides(const Gradebook& book);

}  // namespace judge

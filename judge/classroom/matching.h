#pragma once

#include "classroom/gradebook.h"
#include "classroom/names.h"

namespace judge {

// All that a student may call a file for the problem.
void add_problem_names(const Judging& problem, const std::string& title, ProblemNames& names);
// Problems that are not graded. Add them last.
void add_other_problems(const Strings& ids, ProblemNames& names);

// Of the files that may be answers to an output-only problem.
Strings output_extensions(const std::vector<GradedProblem>& problems);

// The best fit of any part of its name; of equals, the innermost.
NameMatch match_path(const Path& name, const ProblemNames& names);

// Decides which of the student's files are judged for which problem. Each of the others gets a
// reason, and where there is doubt nothing is judged.
void match_files(Student& student, const std::vector<GradedProblem>& problems,
                 const ProblemNames& names, const Languages& languages);

}  // namespace judge

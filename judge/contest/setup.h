#pragma once

#include "contest/settings.h"

namespace judge {

// What the contest's files say, as against what its database holds.
struct Setup : ProblemSet {
  Settings settings;
};

// Throws InputError unless the folder is a contest's.
void require_contest(const Path& folder);

// Throws InputError if those rules would rank its solutions wrongly.
void require_rankable(const Problem& problem, Rules rules);

// Throws InputError.
Setup load_setup(const Path& folder, Purpose purpose, const Languages& languages,
                 const RequireInstalled& require_installed = any_language);

}  // namespace judge

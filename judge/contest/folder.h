#pragma once

#include "contest/enrolment.h"
#include "contest/settings.h"
#include "package/library.h"

// Making, copying and locking a contest's folder.
namespace judge {

// A contest without it is from release 0.1.0, which took problems that are now refused.
inline constexpr const char* kStrictMarkName = "problems/.strict";

struct ContestOrder {
  Settings settings;  // without its id and problems; the name may be empty
  bool starts_now = false;
  std::vector<ProblemLocation> problems;
  std::vector<ProblemLocation> warm_ups;
  std::vector<Applicant> teams;
};

struct NewContest {
  Settings settings;
  std::vector<LoginSlip> slips;
  Diagnostics warnings;
};

// The folder must be new or empty. After any exception nothing is left.
NewContest create_contest(const Path& folder, const ContestOrder& order,
                          const Libraries& libraries);

// Safe while the contest runs.
void back_up_contest(const Path& folder, const Path& destination);

// Held until the descriptor closes. Throws InputError if another server has it.
Fd lock_contest(const Path& folder);

}  // namespace judge

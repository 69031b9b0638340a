#pragma once

#include "classroom/gradebook.h"

namespace judge {

// Something about a student that the teacher should know.
struct Flag {
  enum class Kind {
    kMarkOverridden,
    kMarkAdjusted,
    kJudgeError,
    kUnmatchedFiles,
    kNotHandedIn,
    kUnreadableFile,
    kWrongName,
    kWrongCase,
    kChangedUnderOverride,
    kSimilar,
    kNothingHandedIn,
    kAwaitsResults,
    kLate,
    kLatePenalty,
    kTimeUnknown,
    kNotOnRoster,
    kTotalOverridden,
    kTotalAdjusted,
  };
  Kind kind = Kind::kLate;
  std::string problem;   // its id; empty if the flag is about the whole
  WrongName name;        // for kWrongName and kWrongCase
  MarkStep step;         // for kLatePenalty and the adjustments
  std::string partners;  // for kSimilar, which no student may see
};

std::vector<Flag> flags_of(const Gradebook& book, const Student& student);

// It starts with the problem's id, if there is one.
std::string flag_text(const Flag& flag, Locale locale);

// "+2" or "-10%"
std::string format_change(const MarkStep& step);

// "2 days 3 hours": the two largest units, rounded up so as to agree with the periods begun.
std::string format_lateness(Span late_by, Locale locale);

}  // namespace judge

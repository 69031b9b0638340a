#pragma once

#include "hosting/records.h"

namespace judge {

// A program as a team sends it, to be judged or tried.
struct Upload {
  std::string problem;   // an id or a label
  std::string language;  // if empty, by the files' extensions
  FileTexts files;
  std::string entry_point;  // may be empty
  std::string assignment;   // in a course; may be empty
};

// The files in a team's zip. Throws InputError, or TooLarge.
FileTexts unpack_upload(const std::string& name, std::string_view zip);

// Sets the problem's id and the language. Throws InputError, or TooLarge, where the files could
// not even be compiled: it is kinder to say so at once than with a verdict.
void examine(Upload& upload, const OfferedProblem& problem, const Strings& allowed_languages);

}  // namespace judge

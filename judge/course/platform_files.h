#pragma once

#include "course/notice.h"
#include "course/term_marks.h"

namespace judge {

// What a platform's gradebook imports.
struct PlatformImport {
  std::optional<std::string> sheet;  // absent if the platform could not tell the students by it
  Notices notes;                     // why not, or what to know before importing it
};

PlatformImport platform_import(const TermMarks& term, Platform platform);

}  // namespace judge

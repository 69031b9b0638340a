#pragma once

#include "base/locale.h"
#include "hosting/judges.h"

// course.yaml, and the problems in the course's folder. docs/courses.md explains each key.
namespace judge {

inline constexpr const char* kCourseSettingsName = "course.yaml";

struct CourseSettings {
  std::string name;
  std::string time_zone = "UTC";
  Locale locale = Locale::kEnglish;  // of the sheets
  Strings languages;                 // if empty, all that are installed
  std::map<std::string, Strings> language_flags;
};

struct CourseSetup : ProblemSet {
  CourseSettings settings;
};

// These throw InputError, also if the folder is not a course's.
CourseSettings read_course_settings(const Path& folder, const Languages& languages);
void require_markable(const Problem& problem);

// Each problem in problems/, without its task. One that cannot be read, or that is `assigned` and
// missing, gets a stand-in and a warning, so that it stops nothing else.
CourseSetup load_course_setup(const Path& folder, const Strings& assigned,
                              const Languages& languages,
                              const RequireInstalled& require_installed = any_language);

std::string format_course_settings(const CourseSettings& settings);

}  // namespace judge

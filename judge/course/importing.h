#pragma once

#include "course/course.h"
#include "course/notice.h"

// Bringing a platform's download into an assignment, as `grade` would read it.
namespace judge {

struct ImportOrder {
  Path zip;
  std::string encoding;  // of names that are not Unicode; if empty, it is assumed

  // The files' own times are never used. With none of these three, nothing is late.
  bool uses_platforms_times = false;
  std::optional<Instant> time;
  std::map<std::string, Instant> times;  // by student, before the other two

  std::map<std::string, Strings> owners;        // students, by a label in the download
  std::map<std::string, std::string> problems;  // by a file's path
};

struct ImportPlan {
  struct Work {
    Submission submission;  // with an id once it is made
    FileTexts files;
    Strings paths;  // in the download
    Span late{};
    bool is_said_late = false;
    int attempts = 0;  // that the student has already
    bool is_known = false;
    std::optional<Notice> refusal;

    bool is_new() const { return !is_known && !refusal; }
  };

  struct LeftFile {
    std::string path;
    Notice reason;
    bool is_routine = false;
    bool is_code = false;
  };

  struct Owner {
    Id team = 0;
    Strings labels;
    std::vector<Work> work;
    Strings undecided;  // problems
    std::vector<LeftFile> left;
  };

  struct Stranger {
    std::string label;
    Notice reason;
    Strings paths;
  };

  std::string assignment;
  Platform platform = Platform::kNone;
  std::vector<Owner> owners;
  std::vector<Stranger> strangers;
  std::vector<LeftFile> stray;
  std::vector<Id> absent;  // teams
  Notices warnings;
  Id last_submission = 0;  // of those that it has been checked against

  bool has_times() const { return platform == Platform::kBlackboard; }
};

// Changes nothing. Throws InputError.
ImportPlan plan_import(const CourseView& view, const Assignment& assignment,
                       const ImportOrder& order);

// Marks the work that its student has handed in already.
void find_known_work(const CourseView& view, ImportPlan& plan);

// Makes all the new submissions or none, whatever the assignment's closing and cap, and queues
// them.
void import_work(Course& course, const Deed& deed, ImportPlan& plan);

}  // namespace judge

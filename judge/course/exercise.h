#pragma once

#include "course/drafts.h"

// The problems that the page's form can express: a statement, inputs and a solution.
namespace judge {

// What goes in a test's file: typed text, or another file.
struct TestPart {
  std::string text;
  Path file;

  Blob open() const { return file.empty() ? Blob::of(text) : Blob::open(file); }
};

struct ExerciseTest {
  std::string name;  // within its group; if empty, it gets the next number
  bool is_public = false;
  TestPart input;
  std::optional<TestPart> answer;  // until the solution writes another; a pattern stays

  std::string full_name() const { return (is_public ? "sample/" : "main/") + name; }
};

struct Exercise {
  std::string title;
  std::string statement;
  Limits limits;
  double points = 100;
  Comparison comparison;
  std::optional<Signature> function;
  std::string language;
  std::string solution;
  std::vector<ExerciseTest> tests;

  Path folder;  // if it was read from one
  std::string statement_name = "statement.md";

  bool has_patterns() const { return comparison.mode == CompareMode::kPattern; }
};

// Nothing if the problem has any file or setting that writing the exercise would lose.
std::optional<Exercise> read_exercise(const ProblemLocation& location, const Languages& languages);

// Into a new folder. What it shares with the `earlier` one stays as that was written. Returns
// whether the solution must run, to write or to check the answers.
bool write_exercise(Exercise exercise, const std::optional<Exercise>& earlier, const Path& folder,
                    const Path& templates, const Languages& languages);

}  // namespace judge

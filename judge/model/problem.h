#pragma once

#include "base/error.h"
#include "base/limits.h"
#include "model/judging.h"
#include "model/test_recipe.h"
#include "model/verdict.h"

namespace judge {

// The scores that a label allows.
struct ScoreRange {
  double least = 0;
  double most = 0;
  double rounding = 1e-7;  // by which a score may lie outside

  bool holds(double score) const { return score >= least - rounding && score <= most + rounding; }
};

// What a solution must get on the tests whose names, or whose folders', match a glob.
struct Expectation {
  std::string tests = "*";
  std::vector<Verdict> permitted;  // on each; if empty, any
  std::vector<Verdict> required;   // on at least one; if empty, any
  std::optional<ScoreRange> score;
  std::string message;  // that the checker must say of one of them
};

struct GroupLabel {
  std::string group;
  std::vector<Verdict> expected;  // its own verdict, whether or not the groups that it needs pass
};

// It has its label if its verdict is one of `expected` and that is enough, or if it meets all
// `rules`. It must also meet `groups` and `score`, which may be all that it has.
struct LabelledSolution {
  Path source;
  int spec_line = 0;
  std::vector<Verdict> expected;
  bool verdict_is_enough = true;
  bool is_partly_accepted = false;  // instead of all that, it must earn some points but not all
  std::vector<Expectation> rules;
  std::string language;  // if empty, by its extension
  std::string entry;     // the file or class where it starts; if empty, that is worked out
  Strings timed_tests;   // globs: the time limit must leave it room on these
  std::vector<GroupLabel> groups;
  std::optional<ScoreRange> score;
};

// How the input validators are called for a test, where that is not as its group has it.
struct ValidatorCall {
  Strings arguments;
  std::map<std::string, Strings> by_validator;  // by its file's name without the extension
};

// Files that try the setter's programs, and on which no solution runs.
struct ValidationCase {
  enum class Purpose { kInvalidInput, kInvalidOutput, kValidOutput };

  Purpose purpose = Purpose::kInvalidInput;
  Test test;
  Content output;
  Diagnostic place;   // for remarks on it: its file, or its line in the spec
  std::string group;  // whose arguments the validator gets; if empty, every group's in turn
  std::vector<Verdict> expected;  // for the output; if empty, AC or WA by the purpose
  std::optional<double> share;    // of the test's points, that the output must earn
  std::string message;            // that the validator or the checker must say
};

inline constexpr const char* kEmptyFileName = "judge-empty-file";

// What must be made before a package can be judged. The results go in folders that are read with
// it.
struct Preparation {
  struct MissingTest {
    Path input;  // both relative to the package
    Path answer;
    std::optional<GeneratorRule> rule;
    Path rule_input;  // what the generator reads, if anything
  };
  std::vector<MissingTest> tests;
  Path header;  // these go around each input that is made, and a rule_input with no rule is copied
  Path footer;
  Path archive;  // to unpack
  // Called kEmptyFileName, for tests that lack a file. The generators then write the answers too.
  bool needs_empty_file = false;

  std::vector<TestRecipe> recipes;
  Path recipe_file;
  Duration recipe_time = limits::kGeneratorTime;  // for each run of a generator or a solution

  double time_multiplier = 0;  // if not 0, the limit is so many times the slowest solution's time
  Duration time_resolution = std::chrono::seconds(1);

  bool lacks_tests() const { return !tests.empty() || needs_empty_file || !recipes.empty(); }
  bool is_needed() const { return lacks_tests() || time_multiplier > 0; }
};

// What a statement shows of one sample. Any part may be empty.
struct Sample {
  std::string name;
  Path input;
  Path output;
  Path transcript;  // as model/transcript.h has it
};

// One problem, whatever format it was read from: how to judge it, and all else that its setter
// keeps.
struct Problem : Judging {
  std::string title;
  std::string source;
  std::string format;  // empty for our own, else such as "Kattis"
  Path folder;         // of the spec, the statements and the setter's programs
  Path spec;           // may be empty
  Path reference_folder;
  Path test_folder;
  Paths cached_folders;  // from which some of its files are read

  Paths header_folders;
  std::map<Path, Strings> tool_flags;          // to compile some of the setter's programs with
  bool prefers_pypy = false;                   // for the labelled solutions, whose limits assume it
  std::map<std::string, Path> statements;      // by language, such as "en"
  std::map<std::string, std::string> titles;   // likewise, if the format has them
  std::optional<std::vector<Sample>> samples;  // if the format names them; else the public tests
  std::map<std::string, Path> attachments;     // for contestants, by the name they get
  Preparation preparation;

  Paths validators;
  bool has_unrun_validators = false;
  int legal_exit_code = 0;                               // of a validator
  std::map<std::string, ValidatorCall> validator_calls;  // by the test's name
  std::vector<ValidationCase> validation_cases;
  Path reference;
  std::vector<LabelledSolution> solutions;
  std::optional<GeneratorRule> stress;
  std::optional<Strings> kept_answers;  // globs of tests, for those that regen is yet to make
  std::vector<Test> ungrouped;  // in no group's folder: a fault, unless regen is to remove them
  Diagnostics warnings;

  // Another judge's package is not trusted, and its programs may be for older compilers.
  bool is_package() const { return !format.empty(); }
};

// All but the solutions. A built-in checker has an empty path.
Paths setters_programs(const Problem& problem);

}  // namespace judge

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/units.h"
#include "model/verdict.h"

namespace judge {

struct Limits {
  Duration time = std::chrono::seconds(2);
  std::uint64_t memory_bytes = 256 * kMiB;
  std::uint64_t output_bytes = 64 * kMiB;
};

enum class CompareMode { kTokens, kLines, kExact };

struct Comparison {
  CompareMode mode = CompareMode::kTokens;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignore_case = false;

  bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
};

enum class Protocol {
  kTestlib,
  kKattis,
  kLemon,
  kExitCode,    // 0 accepts, and any other rejects
  kSyzoj,       // prints a percentage
  kCoci,        // testlib's, with "partial 1/3" for a share
  kPeg,         // prints a numerator and a denominator, each on a line
  kDmojPython,  // a module with a function called check
};

// What the number means that a checker gives.
enum class ScoreScale {
  kUsual,           // as its protocol has it
  kShareOrPercent,  // a percentage if it is over 1
  kPoints,          // of the test's
  kOpen,            // points, which may be more than the test's share of its group's
};

// A checker or an interactor.
struct JuryProgram {
  Path source;  // empty for the built-in checker, which its arguments direct
  Protocol protocol = Protocol::kTestlib;
  Strings arguments;
  ScoreScale scale = ScoreScale::kUsual;
  bool is_built_in = false;
  // The arguments, where they are not the protocol's. The files are input, output and answer.
  std::optional<Strings> call;
};

// What a solution is given besides its input.
struct RunExtras {
  Strings arguments;
  std::map<std::string, Path> files;  // by their names in the work folder

  auto operator<=>(const RunExtras&) const = default;
};

// For tests that are not judged as the problem's others are.
struct TestRules {
  Limits limits;
  Comparison comparison;
  Strings jury_arguments;
  RunExtras extras;
};

struct Test {
  std::string name;  // its path below the test folder, without the extension: "easy/03"
  Path input;
  Path answer;                             // empty when there is none
  double weight = 1;                       // in its group's sum
  std::shared_ptr<const TestRules> rules;  // null for the problem's
};

struct GeneratorRule {
  Path generator;
  Strings args;  // "{seed}" is replaced
  int count = 1;
};

enum class Scoring { kSum, kAll, kMin, kMax };

struct Group {
  std::string name;  // and that of its folder
  int spec_line = 0;
  std::optional<double> points;  // if absent, a share of what other groups leave of 100
  Scoring scoring = Scoring::kSum;
  Strings needs;  // earlier groups
  bool is_public = false;
  bool is_optional = false;
  bool stops_at_failure = false;
  Strings validator_args;
  std::vector<GeneratorRule> generate;
  std::vector<Test> tests;
};

// What a solution must get on the tests whose names, or whose folders', match a glob.
struct Expectation {
  std::string tests = "*";
  std::vector<Verdict> permitted;  // on each; if empty, any
  std::vector<Verdict> required;   // on at least one; if empty, any
  std::optional<std::pair<double, double>> score;
};

// It has its label if its verdict is one of `expected` and that is enough, or if it meets all
// `rules`.
struct LabelledSolution {
  Path source;
  int spec_line = 0;
  std::vector<Verdict> expected;
  bool verdict_is_enough = true;
  std::vector<Expectation> rules;
  std::string language;  // if empty, by its extension
  std::string entry;     // the file or class where it starts; if empty, that is worked out
  bool bounds_time_limit = false;
};

inline constexpr const char* kEmptyFileName = "judge-empty-file";

// What must be made before a package can be judged. The results go in a folder that is read with
// it.
struct Preparation {
  struct MissingTest {
    Path input;  // both relative to the package
    Path answer;
    std::optional<GeneratorRule> rule;
    Path rule_input;  // what the generator reads, if anything
  };
  std::vector<MissingTest> tests;
  Path archive;  // to unpack
  // Called kEmptyFileName, for tests that lack a file. The generators then write the answers too.
  bool needs_empty_file = false;

  double time_multiplier = 0;  // if not 0, the limit is so many times the slowest solution's time
  Duration time_resolution = std::chrono::seconds(1);

  bool is_needed() const { return !tests.empty() || needs_empty_file || time_multiplier > 0; }
};

// How far a problem is held to this project's ways. Another judge's package keeps to its own.
struct Customs {
  // `verify` then asks for fresh answers, a label on each solution and a margin around the limit.
  bool is_kept_here = true;
  bool has_old_sources = false;  // written for earlier standards of their languages
  bool prefers_pypy = false;     // for the labelled solutions, whose limits assume it
  Path boundary;                 // if given, no link is followed out of this folder
};

// One problem, whatever format it was read from.
struct Problem {
  std::string id;
  std::string title;
  std::string source;
  std::string format;  // for messages: empty for our own, else such as "Kattis"
  Path folder;         // of the spec, the statements and the setter's programs
  Path spec;           // may be empty
  Path reference_folder;
  Path test_folder;

  Limits limits;
  Comparison comparison;
  std::optional<JuryProgram> checker;
  std::optional<JuryProgram> interactor;
  std::string input_file;  // empty for standard input
  std::string output_file;
  Strings input_copies;  // files that hold the input too
  RunExtras extras;
  std::map<std::string, Paths> graders;  // by language id
  bool needs_grader = true;              // else other languages go without
  std::string prelude;                   // in C or C++, comes before a solution that has a grader
  bool output_only = false;
  bool is_unbuffered = false;                    // solutions need not flush what they print
  int passes = 1;                                // the most that the checker may ask for
  bool is_pass_fail = false;                     // no points unless every test passes
  Strings languages;                             // that a submission may be in; if empty, any
  std::map<std::string, std::string> constants;  // for {{NAME}} in the setter's programs
  Paths header_folders;
  std::map<Path, Strings> tool_flags;  // to compile some of the setter's programs with
  Customs customs;
  std::map<std::string, Path> statements;  // by language, such as "en"
  Preparation preparation;

  Paths validators;
  int legal_exit_code = 0;  // of a validator
  Path reference;
  std::vector<LabelledSolution> solutions;
  std::optional<GeneratorRule> stress;
  std::vector<Group> groups;
  std::vector<Test> ungrouped;  // in no group's folder: a fault, unless regen is to remove them
  Diagnostics warnings;

  std::string with_constants(std::string text) const {
    for (const auto& [name, value] : constants)
      text = replace_all(text, std::string("{{").append(name).append("}}"), value);
    return text;
  }

  // An interactor can do without answers, unless a checker follows it.
  bool needs_answers() const { return !interactor || checker; }

  // The program that the tests' own arguments are for.
  std::optional<JuryProgram>& main_jury() { return interactor ? interactor : checker; }
  const std::optional<JuryProgram>& main_jury() const { return interactor ? interactor : checker; }

  bool has_named_files() const { return !input_file.empty() || !output_file.empty(); }
};

inline const Strings& compare_mode_names() {
  static const Strings names = {"tokens", "lines", "exact"};
  return names;
}

}  // namespace judge

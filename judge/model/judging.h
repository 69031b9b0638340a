#pragma once

#include <functional>
#include <memory>

#include "base/content.h"
#include "base/units.h"
#include "model/kinds.h"

// How a problem is judged. Whatever is added here must also be described in task/serial.cpp, or
// that file does not compile.
namespace judge {

struct Limits {
  Duration time = std::chrono::seconds(2);
  std::uint64_t memory_bytes = 256 * kMiB;
  std::uint64_t output_bytes = 64 * kMiB;
};

enum class CompareMode { kTokens, kLines, kExact, kNumbers, kPattern };

inline const Strings& compare_mode_names() {
  static const Strings names = {"tokens", "lines", "exact", "numbers", "pattern"};
  return names;
}

// How test data reaches programs.
enum class DataForm {
  kUsual,         // as clean text, unless the comparison is exact
  kWholeLines,    // and then with every line, the last too, ending in a LF alone
  kTrimmedLines,  // and with no spaces before that
  kBinary,        // as it is
};

struct Comparison {
  CompareMode mode = CompareMode::kTokens;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignore_case = false;
  DataForm data = DataForm::kUsual;
  bool reads_gbk = true;  // else bytes that are not UTF-8 reach programs as they are

  bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
  bool takes_tolerance() const {
    return mode == CompareMode::kTokens || mode == CompareMode::kNumbers;
  }
};

// What a solution is given besides its input.
struct RunExtras {
  Strings arguments;
  Contents files;  // by their names in the work folder
};

// What may differ from one test to the next.
struct TestRules {
  Limits limits;
  Comparison comparison;
  Strings jury_arguments;  // if any, instead of the checker's or the interactor's own
  RunExtras extras;
  std::optional<ScoreScale> scale;  // instead of the checker's or the interactor's own
};

struct Test {
  std::string name;  // its path below the test folder, without the extension: "easy/03"
  Content input;
  Content answer;                          // empty when there is none
  double weight = 1;                       // in its group's sum; under min or max, its share
  std::shared_ptr<const TestRules> rules;  // null for the problem's
  std::string output_name;       // what a handed-in output may be called, besides NAME.out
  bool has_secret_data = false;  // even in a public group, where its verdict is still shown
  bool keeps_answer = false;     // the best known, or the setter's own: an output may beat it
};

enum class Scoring { kSum, kAll, kMin, kMax, kAverage, kProgram };

enum class Acceptance { kAll, kAny, kAlways };  // of a group's members

// Kattis's grading, in which scores are plain numbers and not shares of a group's points. The
// points only say what is best. A group may be accepted though a member is not, and score though it
// is not.
struct Grading {
  double accept_score = 1;  // of a test to which the checker gives none
  double reject_score = 0;
  Acceptance acceptance = Acceptance::kAll;
  bool blames_worst = false;  // of the members' verdicts, and not the first

  // For the root only.
  double points = 0;
  bool counts_only_last = false;  // of the members that were judged
  bool is_pass_fail = false;      // being accepted earns the points
};

// Turns the results of a group's members into its own.
struct Aggregator {
  Scoring rule = Scoring::kSum;
  bool stops_at_failure = false;       // the members after a rejected one are not judged
  std::optional<JuryProgram> program;  // for kProgram
  std::optional<Grading> grading;
  bool rounds_down = false;          // its score, to whole points
  bool passes_with_partial = false;  // for the groups that need it
};

struct GeneratorRule {
  Path generator;
  Strings args;  // "{seed}" is replaced
  int count = 1;
};

// A node of the score tree. Its members are tests, or else groups.
struct Group {
  std::string name;              // unique in the problem, and the path of its folder: "large/trees"
  std::optional<double> points;  // if absent, a share of what its siblings leave
  Aggregator scoring;
  Strings needs;     // earlier groups, which must pass
  Strings includes;  // earlier groups, on whose tests it is judged too
  bool is_public = false;
  bool is_optional = false;  // only at the top, and with all that is in it
  double penalty = 0;        // taken off its score if it is judged and fails
  std::vector<Test> tests;
  std::vector<Group> groups;

  // For the setter only.
  int spec_line = 0;
  Strings validator_args;
  std::vector<GeneratorRule> generate;

  // Lists of groups leave out one that only adds up a package's folders, so none is counted twice.
  bool is_listed() const {
    return !scoring.grading || groups.empty() || scoring.rule != Scoring::kSum;
  }
};

// With the last two, a score is not out of anything.
enum class Objective { kPoints, kHighest, kLowest };

// How a submission's files become a source.
struct SourceRules {
  Strings languages;                              // that it may be in; if empty, any
  std::map<std::string, Strings> language_flags;  // by language id, instead of its own flags
  std::map<std::string, NamedContents> graders;   // by language id, or "*" for any other
  bool needs_grader = true;                       // else other languages go without
  std::string prelude;  // in C or C++, comes before a solution that has a grader
  std::map<std::string, std::string> constants;  // for {{NAME}} in the setter's files
  // By language id: the texts that go before and after a solution of one file.
  std::map<std::string, std::string> before;
  std::map<std::string, std::string> after;
  NamedContents extra_files;    // beside a solution as it compiles and runs, and never compiled
  std::uint64_t max_bytes = 0;  // of a solution's files together, unless it is 0
  std::string module_name;  // by which a grader imports a solution of one file, if not "solution"
  std::string macro;        // defined as ONLINE_JUDGE is, and whatever the kind
  Strings file_names;       // by which a solution's files are found among a student's others

  std::string with_constants(std::string text) const;
};

// By how much a problem multiplies its limits for one language.
struct LimitRates {
  double time = 1;
  double memory = 1;
};

struct Judging {
  std::string id;
  Kind kind;
  TestRules rules;             // of the tests that have none of their own
  Contents work_files;         // in the work folder of every run, read only
  Contents jury_files;         // likewise, but only for the checker and the interactor
  bool is_unbuffered = false;  // solutions need not flush what they print
  SourceRules sources;
  Aggregator scoring;  // of the root
  Objective objective = Objective::kPoints;
  std::vector<Group> groups;
  std::map<std::string, LimitRates> limit_rates;  // by language id

  const Limits& limits() const { return rules.limits; }
  KindFacts facts() const { return facts_of(kind); }
  const TestRules& rules_for(const Test& test) const { return test.rules ? *test.rules : rules; }

  // From contestants, even in a public group. An interactor's input is what they are to find out.
  bool hides_data_of(const Test& test) const {
    return test.has_secret_data || facts().interactor != nullptr;
  }

  // Every group at any depth, each before its members.
  std::vector<const Group*> all_groups() const;
  std::vector<Group*> all_groups();

  // The checker and the interactor, and then the aggregators.
  std::vector<const JuryProgram*> programs() const;

  // Changes the problem's rules, and those of each test that has its own.
  void change_rules(const std::function<void(TestRules&)>& change);
};

}  // namespace judge

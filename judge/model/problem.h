#pragma once

#include <map>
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

enum class Protocol { kTestlib, kKattis };

// A checker or an interactor.
struct JuryProgram {
  Path source;
  Protocol protocol = Protocol::kTestlib;
};

struct Test {
  std::string name;  // its path below the test folder, without the extension: "easy/03"
  Path input;
  Path answer;  // empty when there is none
};

struct GeneratorRule {
  Path generator;
  Strings args;  // "{seed}" is replaced
  int count = 1;
};

enum class Scoring { kSum, kAll, kMin };

struct Group {
  std::string name;  // and that of its folder
  int spec_line = 0;
  std::optional<double> points;  // if absent, a share of what other groups leave of 100
  Scoring scoring = Scoring::kSum;
  Strings needs;  // earlier groups
  bool is_public = false;
  bool is_optional = false;
  Strings validator_args;
  std::vector<GeneratorRule> generate;
  std::vector<Test> tests;
};

struct LabelledSolution {
  Path source;
  int spec_line = 0;
  std::vector<Verdict> expected;
};

// One problem, whatever format it was read from.
struct Problem {
  std::string id;
  std::string title;
  std::string source;
  Path folder;  // of the spec, the statements and the setter's programs
  Path spec;    // may be empty
  Path reference_folder;
  Path test_folder;

  Limits limits;
  Comparison comparison;
  std::optional<JuryProgram> checker;
  std::optional<JuryProgram> interactor;
  std::string input_file;  // empty for standard input
  std::string output_file;
  std::map<std::string, Paths> graders;  // by language id
  bool output_only = false;

  Path validator;
  Path reference;
  std::vector<LabelledSolution> solutions;
  std::optional<GeneratorRule> stress;
  std::vector<Group> groups;
  std::vector<Test> ungrouped;  // in no group's folder: a fault, unless regen is to remove them
  Diagnostics warnings;

  bool has_named_files() const { return !input_file.empty() || !output_file.empty(); }
};

inline const Strings& compare_mode_names() {
  static const Strings names = {"tokens", "lines", "exact"};
  return names;
}

}  // namespace judge

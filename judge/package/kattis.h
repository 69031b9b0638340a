#pragma once

#include "package/foreign.h"

// The parts of the Kattis reader.
namespace judge {

struct KattisFacts {
  bool is_legacy = true;
  bool is_draft = false;
  bool is_scored = false;
  bool has_scoring_validator = false;
  bool is_lowest_best = false;
  bool answers_are_outputs = true;  // so that a solution can write them
  Strings validator_flags;
  Setting grading;  // problem.yaml's, whose oldest keys outrank those of the folders
};

// A test, or a folder that has some.
struct KattisNode {
  std::string name;               // its path below data/
  std::vector<Setting> settings;  // of data/, of each folder on the way, and its own
  bool has_settings_file = false;
  std::optional<Test> test;
  std::vector<KattisNode> members;  // in the order of judging

  Setting own(std::string_view key) const { return settings.back()[key]; }
  Setting inherited(std::string_view key) const;
};

// Those that BAPCtools keeps with its generators, by the folder or by the test's own NAME.yaml.
using InlineSettings = std::map<Path, Setting>;

// The tests that are yet to be made go to the problem's Preparation.
InlineSettings read_kattis_generators(const Package& package, const KattisFacts& facts);

// Of a folder in data/ that tries the validators.
std::optional<ValidationCase::Purpose> purpose_of_folder(const std::string& name);

// Gives data/ with its sample/ and secret/. The validators' calls and cases go to the problem.
KattisNode read_kattis_data(const Package& package, const KattisFacts& facts,
                            const InlineSettings& inline_settings);

void group_kattis_tests(const Package& package, const KattisFacts& facts, const KattisNode& data);
void read_kattis_submissions(const Package& package, const KattisFacts& facts);
void read_kattis_statement(const Package& package);  // after all else

}  // namespace judge

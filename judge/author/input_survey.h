#pragma once

#include <mutex>

#include "author/validator.h"
#include "author/verify_steps.h"
#include "model/points.h"

namespace judge {

// What the validators say of the tests under one group's arguments or another's. Nothing is run
// twice. Thread-safe.
class InputSurvey {
 public:
  InputSurvey(const Examined& examined, const Validator& validator)
      : examined_(examined), validator_(validator) {}

  const Inspection& of(const Test& test, const Strings& arguments);

  // In parallel, and in the same order.
  std::vector<const Inspection*> of(const std::vector<const Test*>& tests,
                                    const Strings& arguments);

 private:
  const Examined& examined_;
  const Validator& validator_;
  std::mutex mutex_;
  std::map<std::pair<const Test*, Strings>, Inspection> known_;
};

// Tests that share their constraints and earn their points together: usually one group's.
struct ScoredPart {
  Strings groups;
  int spec_line = 0;
  Strings arguments;
  std::vector<const Test*> own_tests;
  std::vector<const Test*> tests;     // with those that it includes
  std::vector<const Test*> required;  // all that a solution must pass to earn its points
  bool is_all_or_nothing = false;
  double points = 0;

  std::string name() const;  // "group 'small'"
};

// In their order, without samples and optional groups.
std::vector<ScoredPart> scored_parts(const Problem& problem);

// These are for tests that are all legal.
void verify_bounds(const Examined& examined, InputSurvey& survey);
void verify_easier_groups(const Examined& examined, InputSurvey& survey);

// A public group may also be a subtask, as in an output-only problem.
bool is_samples(const Group& group, const Points& points);

}  // namespace judge

#pragma once

#include "classroom/gradebook.h"
#include "engine/workshop.h"

namespace judge {

// What a problem's results depend on, as hashes.
struct ProblemStamp {
  std::string rules;  // the limits, and how an output is judged
  Strings tests;
  std::string whole;  // all of that, and the scoring
};

ProblemStamp stamp_problem(const Plan& plan, const Jury& jury);

struct StoredResult {
  Report report;
  std::string whole;  // of the problem when it was judged
  Strings tests;
  bool is_diagnosed = false;
};

// Results are files, each written whole, so that a run can be stopped at any moment.
class ResultStore {
 public:
  explicit ResultStore(Path folder) : folder_(std::move(folder)) {}

  std::optional<StoredResult> load(const std::string& key) const;  // absent if damaged
  void save(const std::string& key, const StoredResult& result) const;

  Report report_of(const Mark& work) const;
  void remove_unused(const Gradebook& book) const;

 private:
  Path folder_;
};

}  // namespace judge

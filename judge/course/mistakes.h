#pragma once

#include "course/counted_work.h"
#include "course/kept_results.h"

// Which tests fail, and which hints are given, among the attempts that count.
namespace judge {

// At one problem. Each list has the commonest first, and counts a student once.
struct Mistakes {
  struct Example {
    Id team = 0;
    Id submission = 0;
    std::string file;  // these two are a hint's
    int line = 0;
  };

  struct FailedTest {
    std::string name;
    bool is_public = false;
    std::size_t ran = 0;
    std::size_t failed = 0;
    std::map<Verdict, std::size_t> verdicts;  // of the failures
    std::vector<Example> examples;
  };

  struct CommonHint {
    Hint first;
    std::size_t students = 0;
    std::vector<Example> examples;
  };

  std::size_t judged = 0;  // a JE is no result
  double score_sum = 0;
  std::map<Verdict, std::size_t> verdicts;
  std::vector<FailedTest> tests;
  std::vector<CommonHint> hints;
  std::vector<Submission> awaiting_hints;
  std::vector<Id> judgements;  // that it was made from
};

// Thread-safe.
class MistakeCounts {
 public:
  std::shared_ptr<const Mistakes> of(const CourseView& view, const CountedWork& work,
                                     std::size_t problem);

 private:
  KeptResults<Mistakes> kept_;
};

}  // namespace judge

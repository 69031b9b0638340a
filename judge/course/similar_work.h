#pragma once

#include "classroom/copies.h"
#include "course/counted_work.h"
#include "course/kept_results.h"

// `grade`'s comparison of the attempts that count.
namespace judge {

// At one problem. Pairs and clusters have positions in `authors`.
struct SimilarWork {
  struct Author {
    Id team = 0;
    Id submission = 0;
  };

  std::vector<Author> authors;
  std::size_t compared = 0;          // the others' files are not source code
  std::vector<SimilarPair> flagged;  // most similar first
  std::vector<SimilarCluster> clusters;
  std::vector<std::vector<SimilarPair>> closest;  // for each author, as in a Mark
  Hashes common_code;
  std::string made_from;  // a digest
};

// Thread-safe.
class Comparisons {
 public:
  std::shared_ptr<const SimilarWork> of(const CourseView& view, const CountedWork& work,
                                        std::size_t problem);
  // Any that is kept, since what is common code hardly moves with each hand-in.
  Hashes common_code(const CourseView& view, const CountedWork& work, std::size_t problem);

 private:
  KeptResults<SimilarWork> kept_;
};

// The sides have no `author`.
std::array<PairSide, 2> shared_code(const CourseView& view, Hashes common_code,
                                    const Submission& first, const Submission& second);

}  // namespace judge

#pragma once

#include "model/verification.h"

namespace judge {

// What each solution earns in each group, as the terminal and the page both show it.
struct ScoreMatrix {
  struct Cell {
    Verdict verdict = Verdict::kSkip;
    std::string text;  // "TLE 0", or with what its label wants instead: "AC 70, not TLE"
    bool is_mismatch = false;
  };

  struct Row {
    std::string solution;
    std::vector<Cell> cells;
  };

  Strings headings;  // the groups, and then the score
  Strings points;
  std::vector<Row> rows;  // none if the problem has but one group
  std::string key;        // for the signs that it uses, if any
};

ScoreMatrix score_matrix(const Verification& found);

}  // namespace judge

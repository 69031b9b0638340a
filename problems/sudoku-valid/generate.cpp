// Prints a solved grid, spoiled in at most one way.
//
//   --seed N
//   --fault none       the answer is YES; with every other fault it is NO
//           rows       only rows repeat a digit; likewise columns and boxes
//           same-sums  digits repeat, yet every row, column and box sums to 45
//           zero       one digit is replaced by 0 throughout, so nothing repeats
//           too-large  the same with a number from 10 to kMaxValue
//           one-cell   a single cell holds a number from 10 to kMaxValue
//           wide       1 and 9 become 0 and 10, so nothing repeats and the sums stay 45
//           latin      rows and columns are valid, and boxes sum to 45 but repeat digits
//           few-boxes  rows and columns are valid, and so are as many boxes as can be
//           merged     two digits move towards each other throughout, so the sums stay 45
//           ten        one digit is replaced by 10 throughout
//           alias      a cell gains a multiple of 10 or 32, which keeps its last digit or its bit
//           corner     a corner cell is changed, which a loop that stops short never sees
//
// Without --fault, the seed chooses one.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "judgekit.h"

namespace {

using judgekit::Grid;
using judgekit::Random;

constexpr int kMaxValue = {{max_value}};

void replace_everywhere(Grid& grid, int digit, int replacement) {
  for (std::vector<int>& row : grid) std::ranges::replace(row, digit, replacement);
}

// Exchanges two rows of different bands, which leaves every row and column valid.
void spoil_boxes(Grid& grid, Random& random) {
  while (true) {
    const int first = random.below(9);
    const int second = random.below(9);
    if (first / 3 == second / 3) continue;
    // Rows that bring the same digits to a box would leave it valid too.
    const auto first_row = grid[first].begin();
    if (std::is_permutation(first_row, first_row + 3, grid[second].begin())) continue;
    std::swap(grid[first], grid[second]);
    return;
  }
}

// Adds and subtracts 1 at alternate corners of a rectangle inside one box.
void spoil_keeping_sums(Grid& grid, Random& random) {
  while (true) {
    const std::vector<int> rows = random.block_permutation(3);
    const std::vector<int> columns = random.block_permutation(3);
    std::vector<int>& top = grid[rows[0]];
    std::vector<int>& bottom = grid[rows[1]];
    const int left = columns[0];
    const int right = columns[1];
    if (top[left] == 9 || bottom[right] == 9 || top[right] == 1 || bottom[left] == 1) continue;
    // The top row would merely exchange two digits and stay valid.
    if (top[left] + 1 == top[right]) continue;
    ++top[left];
    --top[right];
    --bottom[left];
    ++bottom[right];
    return;
  }
}

struct BoxSurvey {
  int invalid = 0;
  bool all_sum_to_45 = true;
};

BoxSurvey survey_boxes(const Grid& grid) {
  BoxSurvey survey;
  for (int box = 0; box < 9; ++box) {
    int sum = 0;
    unsigned seen = 0;
    for (int i = 0; i < 9; ++i) {
      const int digit = grid[box / 3 * 3 + i / 3][box % 3 * 3 + i % 3];
      sum += digit;
      seen |= 1U << digit;
    }
    if (seen != 0b11'1111'1110) ++survey.invalid;
    if (sum != 45) survey.all_sum_to_45 = false;
  }
  return survey;
}

// Two rows trade the fewest cells that keep both valid. Transposing gives the columns their turn.
void trade_and_transpose(Grid& grid, int first_row, int second_row, Random& random) {
  std::vector<int>& first = grid[first_row];
  std::vector<int>& second = grid[second_row];
  const std::vector<int> before = first;
  int column = random.below(9);
  const int lost = first[column];
  while (true) {
    std::swap(first[column], second[column]);
    if (first[column] == lost) break;
    column = static_cast<int>(std::ranges::find(before, first[column]) - before.begin());
  }
  for (int i = 0; i < 9; ++i) {
    for (int j = 0; j < i; ++j) std::swap(grid[i][j], grid[j][i]);
  }
}

// Trades within a band keep the grid solved. One between bands may spoil some boxes.
void spoil_only_boxes(Grid& grid, bool keep_sums, Random& random) {
  while (true) {
    grid = random.block_latin_square(3);
    for (const int partner : {1, 1, 1, 1, 1, 1, 3}) {
      const std::vector<int> rows = random.block_permutation(3);
      trade_and_transpose(grid, rows[0], rows[partner], random);
    }
    const BoxSurvey boxes = survey_boxes(grid);
    if (boxes.invalid > 0 && (keep_sums ? boxes.all_sum_to_45 : boxes.invalid <= 4)) return;
  }
}

void spoil(Grid& grid, const std::string& fault, Random& random) {
  // The first two rows share a band, and the first two columns a stack.
  const std::vector<int> rows = random.block_permutation(3);
  const std::vector<int> columns = random.block_permutation(3);
  int& cell = grid[rows[0]][columns[0]];

  if (fault == "rows") std::swap(cell, grid[rows[1]][columns[0]]);
  if (fault == "columns") std::swap(cell, grid[rows[0]][columns[1]]);
  if (fault == "boxes") spoil_boxes(grid, random);
  if (fault == "same-sums") spoil_keeping_sums(grid, random);
  if (fault == "zero") replace_everywhere(grid, cell, 0);
  if (fault == "too-large") replace_everywhere(grid, cell, random.between(10, kMaxValue));
  if (fault == "one-cell") cell = random.between(10, kMaxValue);
  if (fault == "wide") {
    replace_everywhere(grid, 1, 0);
    replace_everywhere(grid, 9, 10);
  }
  if (fault == "latin" || fault == "few-boxes") spoil_only_boxes(grid, fault == "latin", random);
  if (fault == "merged") {
    const int low = random.between(1, 7);
    const int high = random.between(low + 2, 9);
    replace_everywhere(grid, low, low + 1);
    replace_everywhere(grid, high, high - 1);
  }
  if (fault == "ten") replace_everywhere(grid, cell, 10);
  if (fault == "alias") cell += random.pick<int>({10, 32, 64, 10 * cell});
  if (fault == "corner") {
    int& corner = grid[rows[0] < 3 ? 0 : 8][columns[0] < 3 ? 0 : 8];
    corner = (corner + random.between(1, 10)) % 11;
  }
}

}  // namespace

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--seed", "--fault"});
  Random random(options.seed());
  const std::vector<std::string> faults = {
      "none", "rows",  "columns",   "boxes",  "same-sums", "zero",  "too-large", "one-cell",
      "wide", "latin", "few-boxes", "merged", "ten",       "alias", "corner"};
  // A false alarm shows only on a solved grid, and most other faults get caught in several ways.
  std::vector<std::string> draws = faults;
  draws.insert(draws.end(), {"none", "none", "none", "latin", "wide", "one-cell"});
  const std::string fault = options.choice("--fault", faults, random.pick(draws));

  Grid grid = random.block_latin_square(3);
  spoil(grid, fault, random);
  judgekit::print(grid);
}

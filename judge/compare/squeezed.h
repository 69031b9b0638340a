#pragma once

#include <array>
#include <string_view>

#include "compare/blocks.h"
#include "model/problem.h"

namespace judge {

// The start of a text without what a comparison ignores, so that two can be compared as bytes. For
// tokens each run of whitespace becomes one space; for lines the blanks at their ends go.
class Squeezed {
 public:
  static constexpr std::size_t kMostBlocks = 128;

  // Takes whole blocks only.
  Squeezed(std::string_view original, const Comparison& rules, const BlockRoutines& routines);

  std::string_view text() const { return {packed_.data(), size_}; }

  // How many of the original's bytes gave the first `size` of these.
  std::size_t original_size(std::size_t size) const;

 private:
  std::array<Mask, kMostBlocks> kept_;
  std::array<char, kMostBlocks * kBlockBytes> packed_;
  std::size_t blocks_;
  std::size_t size_ = 0;
};

}  // namespace judge

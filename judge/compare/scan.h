#pragma once

#include <optional>

#include "compare/blocks.h"
#include "model/problem.h"

namespace judge {

// Where the two first disagree. A position equal to the size means that side has ended.
struct Mismatch {
  std::uint64_t output_position = 0;
  std::uint64_t answer_position = 0;

  auto operator<=>(const Mismatch&) const = default;
};

// Streams both in constant memory, `read_bytes` at a time.
std::optional<Mismatch> find_mismatch(const Blob& output, const Blob& answer,
                                      const Comparison& rules, std::size_t read_bytes = 128 * kKiB,
                                      const BlockRoutines& routines = block_routines().front());

}  // namespace judge

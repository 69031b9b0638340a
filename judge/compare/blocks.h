#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The comparer's inner loops, on blocks of 64 bytes. Bit N of a mask stands for a block's byte N.
namespace judge {

inline constexpr std::size_t kBlockBytes = 64;

using Mask = std::uint64_t;

struct Folding {
  bool spaces = false;   // all whitespace becomes ' '
  bool letters = false;  // A to Z become a to z
};

struct BlockRoutines {
  // Marks whitespace, and among it the line feeds.
  void (*classify)(const char* text, std::span<Mask> spaces, std::span<Mask> line_feeds);

  // Packs the marked bytes together, folded, and returns how many there are. `packed` must have
  // room for all the blocks.
  std::size_t (*pack)(const char* text, std::span<const Mask> kept, Folding folding, char* packed);
};

// The versions that this processor can run, the fastest first. The last is the portable one.
const std::vector<BlockRoutines>& block_routines();

}  // namespace judge

#include "compare/squeezed.h"

#include <bit>

namespace judge {
namespace {

constexpr int kLastBit = kBlockBytes - 1;

void keep_first_spaces(std::span<const Mask> spaces, std::span<Mask> kept) {
  Mask follows_space = 0;
  for (std::size_t block = 0; block < kept.size(); ++block) {
    kept[block] = ~(spaces[block] & (spaces[block] << 1 | follows_space));
    follows_space = spaces[block] >> kLastBit;
  }
}

// Goes backwards, since a blank is dropped when the next byte is a line feed or is dropped.
void drop_trailing_blanks(std::span<const Mask> spaces, std::span<const Mask> line_feeds,
                          std::span<Mask> kept) {
  Mask precedes_line_end = 0;
  for (std::size_t block = kept.size(); block-- > 0;) {
    const Mask blanks = spaces[block] & ~line_feeds[block];
    Mask dropped = 0;
    for (Mask more = blanks & (line_feeds[block] >> 1 | precedes_line_end); more != 0;
         more = blanks & more >> 1) {
      dropped |= more;
    }
    kept[block] = ~dropped;
    precedes_line_end = (dropped | line_feeds[block]) << kLastBit;
  }
}

}  // namespace

Squeezed::Squeezed(std::string_view original, const Comparison& rules,
                   const BlockRoutines& routines)
    : blocks_(std::min(original.size() / kBlockBytes, kMostBlocks)) {
  const bool by_tokens = rules.mode == CompareMode::kTokens;
  std::array<Mask, kMostBlocks> spaces;
  std::array<Mask, kMostBlocks> line_feeds;
  const std::span kept(kept_.data(), blocks_);
  routines.classify(original.data(), {spaces.data(), blocks_}, {line_feeds.data(), blocks_});
  if (by_tokens) {
    keep_first_spaces(spaces, kept);
  } else {
    drop_trailing_blanks(spaces, line_feeds, kept);
  }
  size_ = routines.pack(original.data(), kept, {by_tokens, rules.ignore_case}, packed_.data());
}

// Counts from the end, which is where most calls ask about.
std::size_t Squeezed::original_size(std::size_t size) const {
  if (size == 0) return 0;
  std::size_t block = blocks_;
  std::size_t before = size_;
  while (before >= size) before -= std::popcount(kept_[--block]);
  Mask mask = kept_[block];
  while (++before < size) mask &= mask - 1;
  return block * kBlockBytes + std::countr_zero(mask) + 1;
}

}  // namespace judge

#pragma once

#include "base/limits.h"

// Making a course's problems in its pages.
namespace judge::limits {

inline constexpr std::uint64_t kPackageBytes = 512 * kMiB;
inline constexpr std::uint64_t kPieceBytes = 4 * kMiB;  // in which a large file is sent
inline constexpr std::size_t kExerciseTests = 200;
inline constexpr std::size_t kEarlierVersions = 20;  // of one problem

}  // namespace judge::limits

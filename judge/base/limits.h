#pragma once

#include <chrono>
#include <cstddef>

#include "base/units.h"

// Every fixed limit, in one place. docs/limits.md lists them for users.
namespace judge::limits {

// What a problem may ask for.
inline constexpr Duration kMinTime = std::chrono::milliseconds(1);
inline constexpr Duration kMaxTime = std::chrono::minutes(10);
inline constexpr std::uint64_t kMinMemory = kMiB;
inline constexpr std::uint64_t kMaxMemory = 16 * kGiB;
inline constexpr std::uint64_t kMaxOutput = 4 * kGiB;
inline constexpr double kMaxPoints = 1'000'000;
inline constexpr std::size_t kTests = 100'000;
inline constexpr int kTestFolderDepth = 8;
inline constexpr std::uint64_t kStatementBytes = 4 * kMiB;

// Specs and language files.
inline constexpr std::uint64_t kYamlBytes = kMiB;
inline constexpr int kYamlDepth = 32;
inline constexpr std::size_t kYamlNodes = 100'000;
inline constexpr std::uint64_t kYamlExpandedBytes = 8 * kMiB;

// Sources.
inline constexpr std::uint64_t kSourceBytes = 4 * kMiB;
inline constexpr std::uint64_t kSourceFolderBytes = 16 * kMiB;
inline constexpr std::size_t kSourceFiles = 500;

// Compilers.
inline constexpr Duration kCompileTime = std::chrono::seconds(30);
inline constexpr std::uint64_t kCompileMemory = 2 * kGiB;
inline constexpr std::uint64_t kBinaryBytes = 256 * kMiB;
inline constexpr std::uint64_t kCompileFolderBytes = kGiB;

// Checkers, interactors, validators and generators.
inline constexpr Duration kCheckerTime = std::chrono::seconds(10);
inline constexpr Duration kGeneratorTime = std::chrono::seconds(60);
inline constexpr std::uint64_t kToolMemory = 2 * kGiB;
inline constexpr std::uint64_t kGeneratedBytes = 2 * kGiB;

// Any jailed program.
inline constexpr std::uint64_t kWorkFolderBytes = 64 * kMiB;  // besides its input and output
inline constexpr std::size_t kWorkFolderFiles = 4096;
inline constexpr std::size_t kTasks = 256;
inline constexpr std::size_t kOpenFiles = 256;
inline constexpr std::size_t kLogBytes = 16 * kKiB;

// Archives.
inline constexpr std::size_t kZipEntries = 200'000;
inline constexpr std::uint64_t kZipBytes = 4 * kGiB;

// The cache.
inline constexpr std::uint64_t kCacheBytes = 2 * kGiB;
inline constexpr std::size_t kCacheEntries = 4096;

inline constexpr int kJobs = 256;

}  // namespace judge::limits

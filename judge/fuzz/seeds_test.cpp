#include <gtest/gtest.h>

#include "fuzz/targets.h"

namespace judge::fuzz {
namespace {

TEST(Seeds, EachIsReadOrRefused) {
  for (const auto& [name, target] : targets()) {
    const Paths seeds = list_folder(Path(JUDGE_SEEDS) / name);
    EXPECT_FALSE(seeds.empty()) << name;
    for (const Path& seed : seeds) EXPECT_NO_THROW(target(Blob::open(seed).text())) << seed;
  }
}

}  // namespace
}  // namespace judge::fuzz

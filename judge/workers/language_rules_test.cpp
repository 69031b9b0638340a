#include "workers/language_rules.h"

#include <gmock/gmock.h>

#include "base/files.h"

namespace judge {
namespace {

std::string rules_for_c(const std::string& settings) {
  const TemporaryFolder folder(fs::temp_directory_path(), "judge-rules-");
  write_new_file(folder.path() / "languages.yaml", Blob::of("c: " + settings));
  return rules_of(Languages(folder.path() / "languages.yaml")).at("c");
}

TEST(LanguageRules, WhereToolsAreInstalledDoesNotCount) {
  EXPECT_EQ(rules_for_c("{name: C17, readable: [/opt], time_factor: 1}"), "");
  EXPECT_EQ(rules_for_c("{compile: /opt/bin/cc main.c}"), rules_for_c("{compile: [cc, main.c]}"));
}

TEST(LanguageRules, WhatBearsOnAVerdictCounts) {
  for (const char* settings : {"{flags: -O0}", "{time_factor: 3}", "{environment: [A=1]}"})
    EXPECT_NE(rules_for_c(settings), "") << settings;
  EXPECT_NE(rules_for_c("{compile: cc main.c}"), rules_for_c("{compile: clang main.c}"));
}

}  // namespace
}  // namespace judge

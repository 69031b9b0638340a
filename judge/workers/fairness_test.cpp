#include "workers/fairness.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Strings warned_of(const std::vector<WorkerStatus>& statuses) {
  std::vector<const WorkerStatus*> machines;
  machines.reserve(statuses.size());
  for (const WorkerStatus& each : statuses) machines.push_back(&each);
  Strings found;
  for (const WorkerWarning& each : compare_machines(machines, {"c"}))
    found.push_back(each.kind + ' ' + each.worker);
  return found;
}

WorkerStatus timed(const char* name, double work_ms) {
  return {.name = name, .work_ms = work_ms};
}

WorkerStatus with(const char* name, const char* language, const char* version) {
  return {.name = name, .languages = {{language, {version}}}};
}

TEST(Fairness, AMachineMoreThanAFifthFromTheMiddleOneIsNamed) {
  EXPECT_THAT(warned_of({timed("a", 81), timed("b", 100), timed("c", 119)}), IsEmpty());
  EXPECT_THAT(warned_of({timed("a", 79), timed("b", 100), timed("c", 121)}),
              ElementsAre("speed a", "speed c"));
  EXPECT_THAT(warned_of({timed("a", 130), timed("b", 100)}), ElementsAre("speed a"));
}

TEST(Fairness, TheRarerCompilerOfAnOfferedLanguageIsNamed) {
  EXPECT_THAT(warned_of({with("a", "c", "12"), with("b", "c", "14"), with("c", "c", "14")}),
              ElementsAre("compiler a"));
  EXPECT_THAT(warned_of({with("a", "c", "12"), with("b", "c", "14")}), ElementsAre("compiler b"));
  EXPECT_THAT(warned_of({with("a", "go", "1"), with("b", "go", "2")}), IsEmpty());
}

}  // namespace
}  // namespace judge

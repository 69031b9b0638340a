#include "model/kept_answers.h"

#include <fmt/format.h>

#include "model/labels.h"

namespace judge {

bool covers_test(const std::string& kept, const std::string& test) {
  return (test + '/').starts_with(kept + '/') || matches_path(kept, test);
}

bool keeps_answer(const Problem& problem, const std::string& test) {
  return problem.kept_answers &&
         std::ranges::any_of(*problem.kept_answers,
                             [&](const std::string& kept) { return covers_test(kept, test); });
}

std::string beaten_answers(const Report& report) {
  constexpr std::size_t kMostNamed = 10;
  Strings names;
  std::size_t count = 0;
  for (const TestResult* test : report.tests()) {
    if (test->outcome.beats_answer && ++count <= kMostNamed) names.push_back(test->name);
  }
  if (count == 0) return "";
  return fmt::format("beats the best known {} of {}{}", count == 1 ? "answer" : "answers",
                     join(names, ", "),
                     count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : "");
}

}  // namespace judge

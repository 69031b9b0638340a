#include <fmt/format.h>

#include <cmath>

#include "base/limits.h"
#include "package/foreign.h"
#include "package/test_files.h"

namespace judge {
namespace {

Path bridged_program(const Package& package, const Setting& arguments) {
  for (const char* key : {"flags", "args_format_string"})
    arguments[key].refuse_if_given(fmt::format("a checker's or an interactor's '{}'", key));
  if (!contains(Strings{"default", "testlib"}, arguments["type"].text("default")))
    arguments["type"].refuse(fmt::format("the type '{}'", excerpt(arguments["type"].text())));
  Strings files = arguments["files"].is_list() ? arguments["files"].words()
                                               : Strings{arguments["files"].text()};
  std::erase_if(files, [](const Path& file) { return lower_extension(file) == ".h"; });
  if (files.size() != 1)
    arguments["files"].refuse("a checker or an interactor in several source files");
  return package.program(files[0]);
}

void read_dmoj_checker(const Package& package, const Setting& checker) {
  Problem& problem = package.problem;
  const std::string name = (checker.is_map() ? checker["name"] : checker).text("standard");
  const Setting arguments = checker["args"];
  const std::string tolerance = fmt::format("{}", std::pow(10, -arguments["precision"].number(6)));
  const std::string mode = name == "floats" ? arguments["error_mode"].text("default") : name;
  Strings rules = {"lines", "skip-blank"};
  if (mode == "default" || mode == "absolute" || mode == "floatsabs")
    rules.push_back("abs=" + tolerance);
  if (mode == "default" || mode == "relative" || mode == "floatsrel")
    rules.push_back("rel=" + tolerance);
  if (name == "sorted") rules.emplace_back("sort-lines");
  if (name == "unordered" || (name == "sorted" && arguments["split_on"].text() == "whitespace"))
    rules = {"sort-words"};

  if (name == "identical" || name == "rstripped") {
    problem.comparison.mode = name == "identical" ? CompareMode::kExact : CompareMode::kLines;
  } else if (name == "bridged") {
    problem.checker = {.source = bridged_program(package, arguments), .scale = ScoreScale::kPoints};
  } else if (contains(
                 Strings{"standard", "floats", "floatsabs", "floatsrel", "sorted", "unordered"},
                 name)) {
    problem.checker = built_in_checker(rules);
  } else {
    checker.refuse(fmt::format("the checker '{}'", excerpt(name)));
  }
}

// A test may have no input, or no answer.
Test read_dmoj_test(const Package& package, const Setting& entry, const std::string& name) {
  entry["checker"].refuse_if_given("a checker for one test");
  const auto file = [&](const char* key) {
    return entry[key] ? package.existing(entry[key].text()) : package.file(kEmptyFileName);
  };
  return {name, file("in"), file("out")};
}

void read_dmoj_cases(const Package& package, const Setting& yaml) {
  std::vector<Group>& groups = package.problem.groups;
  Strings gates;  // failing what is worth nothing skips the rest
  int batches = 0;
  int cases = 0;
  for (const Setting& entry : yaml["test_cases"].items()) {
    const double points =
        std::clamp(entry["points"].number(yaml["points"].number(1)), 0.0, limits::kMaxPoints);
    const bool is_batch = static_cast<bool>(entry["batched"]);
    const bool joins_last = !is_batch && points > 0 && !groups.empty() &&
                            groups.back().scoring == Scoring::kSum && groups.back().points > 0;
    if (!joins_last)
      groups.push_back(
          {.name = is_batch ? fmt::format("batch{}", ++batches) : fmt::format("from{}", cases + 1),
           .points = 0,
           .scoring = is_batch ? Scoring::kMin : Scoring::kSum,
           .needs = gates,
           .stops_at_failure = is_batch});
    Group& group = groups.back();
    *group.points += points;
    for (const std::string& number : entry["dependencies"].words())
      group.needs.push_back("batch" + number);
    for (const Setting& each : is_batch ? entry["batched"].items() : std::vector{entry}) {
      group.tests.emplace_back(read_dmoj_test(package, each, std::to_string(++cases))).weight =
          is_batch ? 1 : points;
    }
    if (points == 0) gates.push_back(group.name);
  }
}

}  // namespace

void read_dmoj(const Package& package) {
  Problem& problem = package.problem;
  const Setting yaml = Setting::load(problem.spec);
  yaml.warn_of_unknown_keys(
      package,
      "archive test_cases pretest_test_cases points checker interactive output_limit_length "
      "output_prefix_length unbuffered hints wall_time_factor binary_data symlinks");
  for (const char* key : {"generator", "signature_grader", "custom_judge"})
    yaml[key].refuse_if_given(fmt::format("DMOJ's '{}'", key));
  for (const Setting& link : yaml["symlinks"].items()) {
    if (link.text() != "/dev/stdin" || mentions(link.key(), "/") || link.key().starts_with('.') ||
        link.key().empty())
      link.refuse("a symlink other than a plain name for standard input");
    problem.input_copies.push_back(link.key());
  }
  if (!yaml["test_cases"].is_list())
    yaml["test_cases"].refuse("finding the tests by pattern, without a list in 'test_cases'");
  package.warn(problem.spec,
               "a DMOJ package has no limits, so they are 2 s and 256 MiB, unless --time-limit and "
               "--memory-limit say otherwise");
  problem.limits.output_bytes =
      mebibytes_limit(std::max(1.0, yaml["output_limit_length"].number(24 * kMiB) / kMiB));
  if (!is_file(package.file(kEmptyFileName))) {
    problem.preparation.archive =
        yaml["archive"] ? package.existing(yaml["archive"].text()) : Path();
    problem.preparation.needs_empty_file = true;
    return;
  }
  if (yaml["interactive"]) {
    if (yaml["interactive"]["type"].text() != "testlib")
      yaml["interactive"].refuse("an interactor whose type is not testlib");
    problem.interactor = {.source = bridged_program(package, yaml["interactive"]),
                          .scale = ScoreScale::kPoints};
  } else {
    read_dmoj_checker(package, yaml["checker"]);
  }
  read_dmoj_cases(package, yaml);
}

}  // namespace judge

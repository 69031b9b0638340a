#include <fmt/format.h>

#include <set>

#include "booklet/chapter.h"
#include "model/points.h"
#include "report/style.h"
#include "site/handouts.h"

namespace judge {
namespace {

// The tests that a contest judges, as against the optional ones.
struct JudgedTests {
  std::size_t scored = 0;  // all but the samples that are worth nothing
  std::set<double> seconds;
  std::set<double> mebibytes;
  bool are_unmade = false;  // in some group that has generators

  void add(const Limits& given) {
    seconds.insert(to_milliseconds(given.time) / 1000);
    mebibytes.insert(static_cast<double>(given.memory_bytes) / kMiB);
  }

  void add(const Problem& problem, const Points& points, const std::vector<Group>& groups) {
    for (const Group& group : groups) {
      if (group.is_optional) continue;
      are_unmade |= group.tests.empty() && !group.generate.empty();
      if (!group.is_public || points.of(group) > 0) scored += group.tests.size();
      for (const Test& test : group.tests) add(problem.rules_for(test).limits);
      add(problem, points, group.groups);
    }
  }
};

std::string range_of(const std::set<double>& values) {
  return values.size() == 1 ? fmt::format("{:g}", *values.begin())
                            : fmt::format("{:g}–{:g}", *values.begin(), *values.rbegin());
}

bool is_called(const Problem& problem) {
  return problem.facts().function != nullptr || !problem.sources.graders.empty();
}

std::string kind_of(const Problem& problem) {
  if (std::holds_alternative<kinds::Batch>(problem.kind) && is_called(problem)) return "function";
  if (std::holds_alternative<kinds::MultiPass>(problem.kind) &&
      problem.facts().interactor != nullptr)
    return "interactive_passes";
  return problem.facts().name;
}

// What holds for some languages only, and the files that come with the problem.
json::array remarks_on(const Chapter& chapter) {
  const Problem& problem = chapter.problem();
  const Strings& allowed = chapter.order.allowed_languages;
  json::array remarks;
  const auto add = [&](const std::string& key, const std::string& name, const std::string& text) {
    if (!text.empty())
      remarks.push_back(
          json::object{{"name", json_text(chapter.words(key, name))}, {"text", json_text(text)}});
  };
  Strings only;
  for (const Language& language : chapter.order.known_languages) {
    if (problem.facts().takes_outputs || (!allowed.empty() && !contains(allowed, language.id)))
      continue;
    if (contains(problem.sources.languages, language.id)) only.push_back(language.name);
    if (const Signature* function = problem.facts().function;
        function != nullptr && contains(only, language.name))
      add("function_in", language.name, declaration_in(language.id, *function));
    const LimitRates rates = problem.limit_rates.contains(language.id)
                                 ? problem.limit_rates.at(language.id)
                                 : LimitRates();
    if (const double rate = rates.time * language.time_factor; rate != 1)
      add("time_for", language.name, fmt::format("× {:g}", rate));
    if (rates.memory != 1) add("memory_for", language.name, fmt::format("× {:g}", rates.memory));
    if (problem.sources.language_flags.contains(language.id))
      add("flags_for", language.name, join(problem.sources.language_flags.at(language.id), " "));
  }
  add("allowed_languages", "", join(only, chapter.words("list_comma")));
  for (const auto& [kind, files] : handouts_of(chapter.offered)) {
    constexpr std::size_t kMostNamed = 12;
    Strings names;
    for (const NamedContent& file : files) names.push_back(file.name);
    if (kind != "samples")
      add("handed_" + kind, "",
          names.size() > kMostNamed ? chapter.words("file_count", std::to_string(names.size()))
                                    : join(names, chapter.words("list_comma")));
  }
  return remarks;
}

}  // namespace

json::object limit_fields(Chapter& chapter) {
  const Problem& problem = chapter.problem();
  const KindFacts facts = problem.facts();
  const Points points(problem);
  JudgedTests tests;
  tests.add(problem, points, problem.groups);
  const bool lacks_tests =
      tests.seconds.empty() || tests.are_unmade || !problem.preparation.tests.empty();
  if (lacks_tests) {
    chapter.lacks("gap_tests", "",
                  fmt::format("it lacks tests, so samples may be missing; run `judge {}` on it",
                              problem.is_package() ? "verify" : "regen"));
    tests.add(problem.limits());
  }
  const bool awaits_time = problem.preparation.time_multiplier > 0;
  if (awaits_time)
    chapter.lacks("gap_time", "", "its time limit could not be derived; give it one");

  const bool is_run = !facts.takes_outputs;
  const auto text_if = [](bool applies, const std::string& text) {
    return json_text(applies ? text : "");
  };
  const auto channel = [&](const std::string& file, const char* standard) {
    return text_if(!file.empty() || (is_run && !is_called(problem)),
                   file.empty() ? chapter.words(standard) : file);
  };
  const bool is_scored = chapter.order.shows_scores();
  return {
      {"kind", json_text(chapter.words("kind_" + kind_of(problem)))},
      {"time", text_if(is_run && !awaits_time, chapter.words("seconds", range_of(tests.seconds)))},
      {"memory", text_if(is_run, range_of(tests.mebibytes) + " MiB")},
      {"input", channel(facts.input_file, "standard_input")},
      {"output", channel(facts.output_file, "standard_output")},
      {"tests", text_if(is_scored && !lacks_tests, std::to_string(tests.scored))},
      {"points", text_if(is_scored && problem.objective == Objective::kPoints,
                         format_score(points.total(), points.total()))},
      {"limits_vary", is_run && (tests.seconds.size() > 1 || tests.mebibytes.size() > 1)},
      {"remarks", remarks_on(chapter)}};
}

}  // namespace judge

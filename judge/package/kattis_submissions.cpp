#include <fmt/format.h>

#include "base/limits.h"
#include "model/labels.h"
#include "package/kattis.h"

namespace judge {
namespace {

using Verdicts = std::vector<Verdict>;

// Kattis has four verdicts, and counts running out of memory as a crash. Too much output is any of
// three.
Verdicts kattis_verdicts(const Strings& names) {
  const std::map<std::string, Verdicts> known = {
      {"ac", {Verdict::kAC, Verdict::kPC}},
      {"wa", {Verdict::kWA, Verdict::kOLE}},
      {"tle", {Verdict::kTLE, Verdict::kOLE}},
      {"rte", {Verdict::kRE, Verdict::kMLE, Verdict::kOLE}},
      {"mle", {Verdict::kMLE}},
      {"ce", {Verdict::kCE}},
      {"ole", {Verdict::kOLE}}};
  const std::map<std::string, std::string> spellings = {
      {"correct", "ac"},        {"accepted", "ac"},        {"wrong-answer", "wa"},
      {"no-output", "wa"},      {"timelimit", "tle"},      {"time-limit-exceeded", "tle"},
      {"run-error", "rte"},     {"run-time-error", "rte"}, {"runtime-error", "rte"},
      {"compiler-error", "ce"}, {"output-limit", "ole"}};
  Verdicts all;
  for (const std::string& name : names) {
    std::string key = replace_all(to_lower(trim(name)), "_", "-");
    if (spellings.contains(key)) key = spellings.at(key);
    for (const Verdict verdict : known.contains(key) ? known.at(key) : Verdicts()) {
      if (!contains(all, verdict)) all.push_back(verdict);
    }
  }
  return all;
}

std::optional<Expectation> folder_rule(const std::string& folder, bool is_legacy) {
  const auto rule = [](const Strings& permitted, const Strings& required) {
    return Expectation{"*", kattis_verdicts(permitted), kattis_verdicts(required)};
  };
  if (folder == "accepted") return rule({"ac"}, {});
  if (folder == "wrong_answer") return rule({"ac", "wa"}, {"wa"});
  if (folder == "time_limit_exceeded") return rule({"ac", "tle", is_legacy ? "wa" : "ac"}, {"tle"});
  if (folder == "run_time_error")
    return rule(is_legacy ? Strings() : Strings{"ac", "rte"}, {"rte"});
  if (folder == "rejected") return rule({}, {"wa", "tle", "rte"});
  if (folder == "brute_force") return rule({"ac", "tle", "rte"}, {"tle", "rte"});
  return std::nullopt;
}

// DOMjudge's "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT", in a comment of any of its files.
Verdicts tagged_verdicts(const Package& package, const Path& program) {
  constexpr std::string_view kTag = "@expected_results@:";
  for (const Path& each :
       is_folder(package.file(program)) ? package.list(program) : Paths{program}) {
    const std::string text =
        is_file(package.file(each))
            ? to_lower(Blob::open(package.file(each)).slice(0, limits::kShownBytes).text())
            : "";
    const std::size_t at = text.find(kTag);
    if (at == std::string::npos) continue;
    const std::string list = replace_all(
        text.substr(at + kTag.size(), text.find('\n', at) - at - kTag.size()), ",", " ");
    const std::vector<std::string_view> words = split(list, ' ');
    return kattis_verdicts({words.begin(), words.end()});
  }
  return {};
}

bool forbids_timeout(const Expectation& rule) {
  return !rule.permitted.empty() && !contains(rule.permitted, Verdict::kTLE);
}

// What submissions.yaml or a folder asks of a solution.
struct Demand {
  Expectation rule;
  std::optional<bool> bounds_time_limit;  // from below; if absent, the rule decides

  void read(const Setting& entry) {
    if (entry["permitted"]) rule.permitted = kattis_verdicts(entry["permitted"].words());
    if (entry["required"]) rule.required = kattis_verdicts(entry["required"].words());
    rule.message = entry["message"].text();
    const Setting score = entry["score"];
    const std::vector<Setting> ends = score.is_list() ? score.items() : std::vector{score};
    if (score && !ends.empty())
      rule.score = ScoreRange{ends.front().number(0), ends.back().number(0)};
    const Setting timing = entry["use_for_time_limit"];
    const std::string bound = to_lower(timing.text());
    if (bound == "lower" && rule.permitted.empty())
      rule.permitted = kattis_verdicts({"ac", "wa", "rte"});
    if (bound == "upper" && rule.required.empty()) rule.required = kattis_verdicts({"tle"});
    if (bound == "lower" || bound == "upper") {
      bounds_time_limit = bound == "lower";
    } else if (!timing.is_true(true)) {
      bounds_time_limit = false;
    }
  }

  bool asks_anything() const {
    return !rule.permitted.empty() || !rule.required.empty() || rule.score || !rule.message.empty();
  }
};

// An entry for just the folder changes what the folder means; any other adds to it.
void apply_submissions_yaml(const Setting& yaml, const Path& name, LabelledSolution& solution) {
  std::vector<Demand> demands(1);
  if (!solution.rules.empty()) demands[0].rule = solution.rules.front();
  for (const Setting& entry : yaml.items()) {
    if (!matches_path(entry.key(), name)) continue;
    entry.ignore("authors model_solution");
    (entry.key() == *name.begin() ? demands.front() : demands.emplace_back()).read(entry);
    solution.language = entry["language"].text(solution.language);
    solution.entry = entry["entrypoint"].text(solution.entry);
    for (const Setting& inner : entry.items()) {
      if (inner.is_map() && inner.key() != "authors")
        demands.emplace_back(Demand{{inner.key()}}).read(inner);
    }
  }
  solution.rules.clear();
  for (const Demand& each : demands) {
    if (each.asks_anything()) solution.rules.push_back(each.rule);
    if (each.bounds_time_limit.value_or(forbids_timeout(each.rule)))
      solution.timed_tests.push_back(each.rule.tests);
  }
}

void warn_at(const Package& package, const Setting& at, const std::string& message) {
  package.warn(at.file(), message, at.line());
}

bool matches_a_test(const std::string& glob, const Problem& problem) {
  return std::ranges::any_of(problem.all_groups(), [&](const Group* group) {
    return std::ranges::any_of(group->tests,
                               [&](const Test& test) { return matches_path(glob, test.name); });
  });
}

// A key that holds a map names some tests, so any such key is known.
void check_demand(const Package& package, const Setting& entry) {
  const Strings known = {"language", "entrypoint", "authors", "model_solution",    "permitted",
                         "required", "score",      "message", "use_for_time_limit"};
  for (const Setting& inner : entry.items()) {
    const std::string key = excerpt(inner.key());
    if (key == "permitted" || key == "required") {
      for (const std::string& name : inner.words()) {
        if (kattis_verdicts({name}).empty())
          warn_at(package, inner, fmt::format("'{}' is no verdict, and is ignored", excerpt(name)));
      }
    } else if (!contains(known, key) && !inner.is_map()) {
      warn_at(package, inner, fmt::format("the key '{}' is not known, and is ignored", key));
    } else if (!contains(known, key) && !matches_a_test(inner.key(), package.problem)) {
      warn_at(package, inner, fmt::format("'{}' matches no test, so it asks nothing", key));
    }
  }
}

void check_entries(const Package& package, const Setting& yaml, const Paths& names) {
  for (const Setting& entry : yaml.items()) {
    const auto is_meant = [&](const Path& name) { return matches_path(entry.key(), name); };
    if (std::ranges::any_of(names, is_meant)) {
      check_demand(package, entry);
    } else {
      entry.ignore();
      warn_at(package, entry, fmt::format("'{}' matches no submission", excerpt(entry.key())));
    }
  }
}

// The verdicts that stand for its rules where one word is wanted.
Verdicts headline(const std::vector<Expectation>& rules) {
  Verdicts shown =
      rules.front().required.empty() ? rules.front().permitted : rules.front().required;
  if (shown.empty()) shown = kattis_verdicts({"ac", "wa", "tle", "rte"});
  std::erase_if(shown, [](Verdict verdict) {
    return verdict == Verdict::kPC || verdict == Verdict::kOLE || verdict == Verdict::kMLE;
  });
  return shown;
}

}  // namespace

void read_kattis_submissions(const Package& package, const KattisFacts& facts) {
  Problem& problem = package.problem;
  problem.reference_folder = package.file("submissions");
  const Setting yaml = package.settings("submissions/submissions.yaml");
  Paths names;
  for (const Path& folder : package.list("submissions")) {
    const std::string label = folder.filename();
    if (is_file(package.file(folder)) &&
        !contains(Strings{".yaml", ".md", ".txt"}, lower_extension(folder)))
      package.warn(package.file(folder),
                   "it is in no folder such as accepted/, so it is not tried");
    for (const Path& each : package.list(folder)) {
      LabelledSolution solution{.source = package.program(each),
                                .verdict_is_enough = facts.is_legacy};
      if (const std::optional<Expectation> rule = folder_rule(label, facts.is_legacy))
        solution.rules = {*rule};
      names.push_back(each.lexically_relative("submissions"));
      apply_submissions_yaml(yaml, names.back(), solution);
      if (facts.is_legacy) solution.timed_tests = label == "accepted" ? Strings{"*"} : Strings();
      if (solution.rules.empty() && label == "partially_accepted" && facts.is_scored) {
        solution.expected = {Verdict::kPC};
        solution.is_partly_accepted = true;
      } else if (solution.rules.empty()) {
        solution.expected = tagged_verdicts(package, each);
        solution.verdict_is_enough = true;
      } else {
        solution.expected = headline(solution.rules);
      }
      if (solution.expected.empty()) solution.expected = kattis_verdicts({label});
      if (solution.expected.empty()) {
        package.warn(solution.source, "nothing says what it must get, so it is not tried");
      } else {
        problem.solutions.push_back(std::move(solution));
      }
    }
  }
  check_entries(package, yaml, names);
}

}  // namespace judge

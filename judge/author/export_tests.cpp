#include <fmt/format.h>

#include <cmath>

#include "author/export_parts.h"
#include "base/encoding.h"
#include "compare/comparer.h"
#include "model/points.h"
#include "package/transcripts.h"

namespace judge {
namespace {

// Kattis orders by name.
std::string ordered_name(std::size_t number, const std::string& name) {
  return fmt::format("{:06}-{}", number, replace_all(plain_name(Path(name).filename()), ".", "-"));
}

Strings comparison_flags(const Problem& problem) {
  if (problem.facts().main_jury() != nullptr) return {};
  const Comparison& rules = problem.rules.comparison;
  Strings flags;
  if (!rules.ignore_case) flags.emplace_back("case_sensitive");
  if (rules.mode == CompareMode::kExact) flags.emplace_back("space_change_sensitive");
  for (const auto& [flag, tolerance] :
       {std::pair("float_absolute_tolerance", rules.absolute_tolerance),
        {"float_relative_tolerance", rules.relative_tolerance}}) {
    if (tolerance) flags.insert(flags.end(), {flag, fmt::format("{}", *tolerance)});
  }
  return flags;
}

class TestExporter {
 public:
  explicit TestExporter(const Export& package) : package_(package), problem_(package.problem) {
    for (const Group* group : problem_.all_groups()) named_[group->name] = group;
  }

  void run() {
    package_.refuse_if(package_.is_scored() && problem_.scoring.rule != Scoring::kSum,
                       "a problem whose 'scoring' at the top is not sum or all");
    bool is_first = true;
    for (const Group& group : problem_.groups) {
      if (group.is_optional) {
        package_.leave_out(problem_.spec, fmt::format("group '{}'", group.name), "it is optional");
      } else if (std::exchange(is_first, false) && group.is_public && points_.of(group) == 0) {
        sample_ = &group;
        write_whole(group, "sample", 0);
      } else if (!package_.is_scored()) {
        write_whole(group, next_folder("secret", group), 0);
      } else if (package_.is_draft()) {
        write_draft_group(group, next_folder("secret", group));
      } else {
        write_subtasks(group, {});
      }
    }
    if (!package_.is_scored()) return;
    if (package_.is_draft()) return write_settings("", grading(problem_.scoring, 0));
    write_settings("secret", fmt::format("max_score: {}\n", points_.total()));
  }

 private:
  Path next_folder(const Path& parent, const Group& group) {
    return parent / ordered_name(++folders_, group.name);
  }

  void write_settings(const Path& folder, const std::string& text) const {
    package_.write_text(
        "data" / folder / (package_.is_draft() ? "testdata.yaml" : "test_group.yaml"), text);
  }

  // With those that it includes, and those of its groups.
  void write_tests(const Group& group, const Path& folder) {
    for (const Test* test : points_.tests_of(group)) {
      const std::string stem = "data" / folder / ordered_name(++tests_, test->name);
      for (const auto& [extension, file] : {std::pair(".in", test->input), {".ans", test->answer}})
        package_.write(stem + extension, prepare_data(file.open(), problem_.rules.comparison));
      if (const Path file = transcript_file(problem_, *test);
          folder.begin()->string() == "sample" && problem_.facts().interactor != nullptr &&
          is_file(file))
        package_.write(stem + ".interaction", clean_data(Blob::open(file)));
    }
    for (const Group& member : group.groups) write_tests(member, folder);
  }

  std::string arguments(const Group& group, double each, bool is_whole) const {
    const Strings flags = has_paying_adapter_
                              ? Strings{fmt::format("{}", each), is_whole ? "whole" : "part"}
                              : comparison_flags(problem_);
    if (!package_.is_draft())
      return fmt::format("output_validator_args: {}\ninput_validator_args: {}\n", yaml_list(flags),
                         yaml_list(group.validator_args));
    return fmt::format("input_validator_flags: {}\noutput_validator_flags: {}\n",
                       in_one_text(group.validator_args), in_one_text(flags));
  }

  std::string in_one_text(const Strings& words) const {
    const auto is_odd = [](const std::string& word) { return word.empty() || mentions(word, " "); };
    package_.refuse_if(std::ranges::any_of(words, is_odd),
                       "arguments that are empty or hold a space, unless with --format 2025-09");
    return yaml_text(join(words, " "));
  }

  // Every key is written, since a folder would inherit the others.
  std::string grading(const Aggregator& scoring, double points) const {
    constexpr const char* kRules[] = {"sum", "min", "min", "max", "avg"};
    if (!scoring.program)
      return fmt::format(
          "on_reject: continue\ngrading: default\ngrader_flags: first_error {}\nrange: -inf +inf\n",
          kRules[static_cast<int>(scoring.rule)]);
    Strings flags = scoring.program->arguments;
    for (std::string& flag : flags) flag = replace_all(flag, "{points}", fmt::format("{}", points));
    return fmt::format("on_reject: continue\ngrading: custom\ngrader_flags: {}\nrange: 0 {}\n",
                       in_one_text(flags), points);
  }

  // As one folder of tests, in which `each` is what a test can earn.
  void write_flat(const Group& group, const Path& folder, const Aggregator& scoring, double points,
                  double each, const Strings& required = {}) {
    constexpr const char* kAggregations[] = {"sum", "pass-fail", "min"};
    std::string settings = arguments(group, each, scoring.rule == Scoring::kAll);
    if (package_.is_scored() && package_.is_draft()) {
      settings += grading(scoring, points) + fmt::format("accept_score: {:.15f}\n", each);
    } else if (package_.is_scored() && folder != "sample") {
      settings += fmt::format("max_score: {}\nscore_aggregation: {}\nrequire_pass: {}\n", points,
                              kAggregations[static_cast<int>(scoring.rule)], yaml_list(required));
    }
    write_settings(folder, settings);
    write_tests(group, folder);
  }

  void write_whole(const Group& group, const Path& folder, double points) {
    write_flat(group, folder, {Scoring::kAll}, points, points);
  }

  // With those that they need in turn. A group that is paid whole needs what its groups do.
  void add_needs(const Group& group, bool is_whole, std::vector<const Group*>& found) const {
    for (const std::string& name : group.needs) {
      const Group* needed = named_.at(name);
      if (needed->is_optional || contains(found, needed)) continue;
      add_needs(*needed, true, found);
      found.push_back(needed);
    }
    if (!is_whole) return;
    for (const Group& member : group.groups) add_needs(member, true, found);
  }

  // The draft cannot name another group, so the tests that one needs come first in it, unpaid.
  void write_draft_group(const Group& group, Path folder) {
    const bool is_whole = group.scoring.rule == Scoring::kAll;
    std::vector<const Group*> needed;
    add_needs(group, is_whole, needed);
    if (!needed.empty()) {
      write_settings(folder, replace_all(grading({}, 0), "continue", "break"));
      for (const Group* each : needed) write_whole(*each, next_folder(folder, *each), 0);
      folder = next_folder(folder, group);
    }
    const double points = points_.of(group);
    if (is_whole) return write_whole(group, folder, points);
    if (group.groups.empty())
      return write_flat(group, folder, group.scoring, points, points_.of_test(group));
    write_settings(folder, grading(group.scoring, points));
    for (const Group& member : group.groups) write_draft_group(member, next_folder(folder, member));
  }

  // Only a pass-fail group can be required, so any other gets an unpaid copy that is one.
  std::string pass_fail_folder(const Group& group) {
    if (&group == sample_) return "sample";
    const auto [place, is_new] = pass_fail_folders_.try_emplace(&group);
    if (is_new) write_whole(group, place->second = next_folder("secret", group).string(), 0);
    return place->second;
  }

  // 2025-09 has one level of groups, whose scores add up.
  void write_subtasks(const Group& group, std::vector<const Group*> needed) {
    const bool is_whole = group.scoring.rule == Scoring::kAll;
    add_needs(group, is_whole, needed);
    Aggregator scoring = group.scoring;
    if (scoring.rule == Scoring::kSum && !group.groups.empty()) {
      for (const Group& member : group.groups) write_subtasks(member, needed);
      return;
    }
    if (scoring.rule == Scoring::kAverage) scoring.rule = Scoring::kSum;
    package_.refuse_if(
        scoring.rule > Scoring::kMin || (!is_whole && !group.groups.empty()),
        fmt::format("group '{}' as it is scored, unless with --format 2023-07-draft", group.name));
    Strings required;
    for (const Group* each : needed) required.push_back(pass_fail_folder(*each));
    const double points = points_.of(group);
    if (points != std::round(points))
      package_.warnings.push_back(
          {problem_.spec, group.spec_line,
           fmt::format("Kattis wants whole points, but group '{}' has {:g}; give it 'points:'",
                       group.name, points)});
    const Path folder = next_folder("secret", group);
    if (is_whole) pass_fail_folders_[&group] = folder;
    write_flat(group, folder, scoring, points, points_.of_test(group), required);
  }

  const Export& package_;
  const Problem& problem_;
  Points points_{problem_};
  bool has_paying_adapter_ = has_paying_adapter(package_);
  std::map<std::string, const Group*> named_;
  const Group* sample_ = nullptr;
  std::map<const Group*, std::string> pass_fail_folders_;
  std::size_t folders_ = 0;
  std::size_t tests_ = 0;
};

}  // namespace

void export_tests(const Export& package) {
  TestExporter(package).run();
}

}  // namespace judge

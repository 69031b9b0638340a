#include "author/input_survey.h"

#include <fmt/format.h>

#include <set>

#include "base/parallel.h"

namespace judge {
namespace {

bool fails_with_any_member(const Aggregator& scoring) {
  return scoring.rule == Scoring::kAll || scoring.rule == Scoring::kMin ||
         (scoring.grading && scoring.grading->is_pass_fail);
}

class PartFinder {
 public:
  explicit PartFinder(const Problem& problem) : problem_(problem) {
    for (const Group* group : problem.all_groups()) named_[group->name] = group;
  }

  std::vector<ScoredPart> find() {
    std::vector<const Group*> top;
    for (const Group& group : problem_.groups) {
      if (!group.is_optional) top.push_back(&group);
    }
    if (fails_with_any_member(problem_.scoring)) {
      add_together(top, points_.total(), true);
    } else {
      for (const Group* group : top) visit(*group);
    }
    return found_;
  }

 private:
  void visit(const Group& group) {
    const bool is_whole = fails_with_any_member(group.scoring);
    if (is_whole || group.groups.empty())
      return add_together({&group}, points_.of(group), is_whole);
    for (const Group& member : group.groups) visit(member);
  }

  static void add_leaves(const Group& group, std::vector<const Group*>& leaves) {
    if (group.groups.empty()) leaves.push_back(&group);
    for (const Group& member : group.groups) add_leaves(member, leaves);
  }

  // The group, those in it, and all that they need.
  void add_required(const Group& group, std::set<const Group*>& required) const {
    if (!required.insert(&group).second) return;
    for (const Group& member : group.groups) add_required(member, required);
    for (Path name = group.name; !name.empty(); name = name.parent_path()) {
      if (!named_.contains(name)) continue;
      for (const std::string& needed : named_.at(name)->needs)
        add_required(*named_.at(needed), required);
    }
  }

  std::vector<const Test*> required_tests(const std::vector<const Group*>& groups) const {
    std::set<const Group*> required;
    for (const Group* group : groups) add_required(*group, required);
    std::set<const Test*> tests;
    for (const Group* group : required)
      tests.insert(points_.tests_of(*group).begin(), points_.tests_of(*group).end());
    return {tests.begin(), tests.end()};
  }

  // Makes one part for each list of arguments among groups that are paid as one.
  void add_together(const std::vector<const Group*>& groups, double points, bool is_whole) {
    std::vector<const Group*> leaves;
    for (const Group* group : groups) add_leaves(*group, leaves);
    std::vector<ScoredPart> added;
    for (const Group* leaf : leaves) {
      auto same = std::ranges::find(added, leaf->validator_args, &ScoredPart::arguments);
      ScoredPart& part = same != added.end()
                             ? *same
                             : added.emplace_back(ScoredPart{.arguments = leaf->validator_args,
                                                             .required = required_tests(groups),
                                                             .is_all_or_nothing = is_whole,
                                                             .points = points});
      const std::vector<const Test*>& tests = points_.tests_of(*leaf);
      part.tests.insert(part.tests.end(), tests.begin(), tests.end());
      if (is_samples(*leaf, points_) || tests.empty()) continue;
      if (part.groups.empty()) part.spec_line = leaf->spec_line;
      part.groups.push_back(leaf->name);
      for (const Test& test : leaf->tests) part.own_tests.push_back(&test);
    }
    std::ranges::copy_if(added, std::back_inserter(found_),
                         [](const ScoredPart& each) { return !each.groups.empty(); });
  }

  const Problem& problem_;
  Points points_{problem_};
  std::map<std::string, const Group*> named_;
  std::vector<ScoredPart> found_;
};

}  // namespace

const Inspection& InputSurvey::of(const Test& test, const Strings& arguments) {
  const std::pair key(&test, arguments);
  std::unique_lock lock(mutex_);
  if (known_.contains(key)) return known_.at(key);
  lock.unlock();
  Inspection found = validator_.inspect(arguments, test, examined_.read(test.input));
  lock.lock();
  return known_.emplace(key, std::move(found)).first->second;
}

std::vector<const Inspection*> InputSurvey::of(const std::vector<const Test*>& tests,
                                               const Strings& arguments) {
  std::vector<const Inspection*> found(tests.size());
  parallel_for(tests.size(), examined_.executor.jobs,
               [&](std::size_t i) { found[i] = &of(*tests[i], arguments); });
  return found;
}

std::string ScoredPart::name() const {
  if (groups.size() == 1) return fmt::format("group '{}'", groups[0]);
  return fmt::format("groups '{}' {} '{}'", groups.front(), groups.size() == 2 ? "and" : "to",
                     groups.back());
}

bool is_samples(const Group& group, const Points& points) {
  return group.is_public && (points.of(group) == 0 || group.name.starts_with("sample"));
}

std::vector<ScoredPart> scored_parts(const Problem& problem) {
  return PartFinder(problem).find();
}

}  // namespace judge

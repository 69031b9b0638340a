#include <span>

#include "course_web/objects.h"
#include "course_web/reports.h"

namespace judge {
namespace {

json::object author_object(const CourseRecords& records, Id team, Id submission) {
  return {{"submission_id", id_or_null(submission)},
          {"student_id", records.students.at(team).id},
          {"name", json_text(records.teams.at(team).name)}};
}

json::object verdict_counts(const std::map<Verdict, std::size_t>& verdicts) {
  json::object object;
  for (const auto& [verdict, count] : verdicts) object[verdict_code(verdict)] = count;
  return object;
}

json::object failed_test_object(const CourseRecords& records, const Mistakes::FailedTest& test) {
  return {{"name", json_text(test.name)},
          {"public", test.is_public},
          {"failed", test.failed},
          {"ran", test.ran},
          {"verdicts", verdict_counts(test.verdicts)},
          {"examples", array_of(test.examples, [&](const Mistakes::Example& each) {
             return author_object(records, each.team, each.submission);
           })}};
}

json::object common_hint_object(const CourseRecords& records, const Mistakes::CommonHint& hint) {
  const auto example_object = [&](const Mistakes::Example& each) {
    json::object object = author_object(records, each.team, each.submission);
    object["file"] = each.line > 0 ? json_text(each.file) : nullptr;
    object["line"] = each.line > 0 ? json::value(each.line) : nullptr;
    return object;
  };
  return {
      {"key", text_or_null(hint.first.key)},
      {"students", hint.students},
      {"message", json_text(hint.first.message)},
      {"translations", json::object{{"zh", json_text(hint_text(hint.first, Locale::kChinese))}}},
      {"examples", array_of(hint.examples, example_object)}};
}

json::object mistakes_object(const CourseRecords& records, const CountedWork& work,
                             std::size_t problem, const Mistakes& found) {
  constexpr std::size_t kListedTests = 50;
  constexpr std::size_t kListedHints = 30;
  const std::string& id = work.assignment.problems[problem].id;
  const auto first = [](const auto& items, std::size_t most) {
    return std::span(items).first(std::min(most, items.size()));
  };
  return {
      {"problem_id", id},
      {"started", work.attempts[problem].size()},
      {"judged", found.judged},
      {"solved", found.verdicts.contains(Verdict::kAC) ? found.verdicts.at(Verdict::kAC) : 0},
      {"hints_pending", found.awaiting_hints.size()},
      {"mean_score", found.judged > 0
                         ? json::value(rounded(found.score_sum / static_cast<double>(found.judged)))
                         : nullptr},
      {"max_score", records.offered().find_problem(id)->max_score},
      {"verdicts", verdict_counts(found.verdicts)},
      {"failed_tests", found.tests.size()},
      {"hint_kinds", found.hints.size()},
      {"tests", array_of(first(found.tests, kListedTests),
                         std::bind_front(failed_test_object, std::cref(records)))},
      {"hints", array_of(first(found.hints, kListedHints),
                         std::bind_front(common_hint_object, std::cref(records)))}};
}

// The lists of a reply, with all of an assignment's problems in each.
class SimilarLists {
 public:
  SimilarLists(const CourseView& view, const CountedWork& work, Comparisons& comparisons)
      : records_(view.records), assignment_(work.assignment) {
    for (std::size_t i = 0; i < work.attempts.size(); ++i) add(comparisons.of(view, work, i));
    std::ranges::stable_sort(flagged_, std::greater(), &SimilarPair::similarity);
    std::ranges::stable_sort(closest_, std::greater(), &SimilarPair::similarity);
    std::ranges::stable_sort(clusters_, std::greater(),
                             [](const SimilarCluster& each) { return each.members.size(); });
  }

  json::object object() const {
    constexpr std::size_t kListedPairs = 500;
    json::object compared;
    for (std::size_t i = 0; i < problems_.size(); ++i)
      compared[assignment_.problems[i].id] = problems_[i]->compared;
    const auto pair = std::bind_front(&SimilarLists::pair_object, this);
    return {{"assignment_id", assignment_.id},
            {"compared", compared},
            {"flagged", flagged_.size()},
            {"pairs",
             array_of(std::span(flagged_).first(std::min(kListedPairs, flagged_.size())), pair)},
            {"clusters", array_of(clusters_, std::bind_front(&SimilarLists::cluster_object, this))},
            {"closest", array_of(closest_, pair)}};
  }

 private:
  void add(std::shared_ptr<const SimilarWork> similar) {
    const std::size_t problem = problems_.size();
    for (const SimilarPair& each : similar->flagged) flagged_.emplace_back(each).problem = problem;
    for (const SimilarCluster& each : similar->clusters)
      clusters_.emplace_back(each).problem = problem;
    for (const std::vector<SimilarPair>& partners : similar->closest) {
      if (!partners.empty()) closest_.emplace_back(partners[0]).problem = problem;
    }
    problems_.push_back(std::move(similar));
  }

  json::object author(std::size_t problem, std::size_t position) const {
    const SimilarWork::Author& its = problems_[problem]->authors[position];
    return author_object(records_, its.team, its.submission);
  }

  json::object pair_object(const SimilarPair& pair) const {
    const auto cluster =
        std::ranges::find_if(clusters_, [&](const auto& each) { return each.holds(pair); });
    return {{"problem_id", assignment_.problems[pair.problem].id},
            {"a", author(pair.problem, pair.first)},
            {"b", author(pair.problem, pair.second)},
            {"similarity", rounded(pair.similarity)},
            {"flagged", pair.is_flagged},
            {"cluster",
             cluster != clusters_.end() ? json::value(cluster - clusters_.begin()) : nullptr}};
  }

  json::object cluster_object(const SimilarCluster& cluster) const {
    return {{"problem_id", assignment_.problems[cluster.problem].id},
            {"similarity", rounded(cluster.similarity)},
            {"members", array_of(cluster.members, [&](std::size_t member) {
               return author(cluster.problem, member);
             })}};
  }

  const CourseRecords& records_;
  const Assignment& assignment_;
  std::vector<std::shared_ptr<const SimilarWork>> problems_;
  std::vector<SimilarPair> flagged_;
  std::vector<SimilarPair> closest_;
  std::vector<SimilarCluster> clusters_;
};

// Its problem's position, and the attempt.
std::pair<std::size_t, const Submission*> find_counted(const CountedWork& work,
                                                       const std::string& id) {
  if (parse_id(id) == 0) throw InputError("give two submissions' ids, as in ?a=7&b=9");
  for (std::size_t i = 0; i < work.attempts.size(); ++i) {
    const auto found = std::ranges::find(work.attempts[i], parse_id(id), &Submission::id);
    if (found != work.attempts[i].end()) return {i, &*found};
  }
  conflict("one of these attempts does not count in this assignment now; load the list again");
}

json::object side_object(const CourseRecords& records, const Submission& attempt, PairSide& side) {
  json::object object = author_object(records, attempt.team, attempt.id);
  object["language_id"] = attempt.language;
  object["time"] = format_local(attempt.time);
  object["files"] = array_of(side.files, [&](const auto& file) {
    return json::object{{"name", json_text(file.first)},
                        {"text", json_text(file.second.substr(0, limits::kShownSourceBytes))},
                        {"cut", file.second.size() > limits::kShownSourceBytes},
                        {"shared_lines", array_of(side.shared_lines[file.first], std::identity())}};
  });
  return object;
}

}  // namespace

http::Response handle_report::insights(const CourseCall& call, KeptReports& kept) {
  const CourseView view = call.view();
  const CountedWork work(view, view.assignment(call.id));
  json::array not_started;
  for (const auto& [team, standing] : work.standings) {
    if (standing.has_started()) continue;
    not_started.push_back(student_object(view.records, view.records.students.at(team)));
  }
  json::array problems;
  for (std::size_t i = 0; i < work.attempts.size(); ++i) {
    const std::shared_ptr<const Mistakes> found = kept.mistakes.of(view, work, i);
    // After a restart, reruns are made only for those who ask.
    for (const Submission& each : found->awaiting_hints) call.course.judges().ask_for_hints(each);
    problems.push_back(mistakes_object(view.records, work, i, *found));
  }
  return json_reply({{"assignment_id", work.assignment.id},
                     {"students", work.standings.size()},
                     {"not_started", std::move(not_started)},
                     {"problems", std::move(problems)}});
}

http::Response handle_report::similar(const CourseCall& call, KeptReports& kept) {
  const CourseView view = call.view();
  const CountedWork work(view, view.assignment(call.id));
  return json_reply(SimilarLists(view, work, kept.comparisons).object());
}

http::Response handle_report::similar_pair(const CourseCall& call, KeptReports& kept) {
  const CourseView view = call.view();
  const CountedWork work(view, view.assignment(call.id));
  const auto [problem, first] = find_counted(work, call.fields.parameter("a"));
  const auto [other_problem, second] = find_counted(work, call.fields.parameter("b"));
  if (problem != other_problem || first == second)
    throw InputError("give two students' attempts at the same problem");
  std::array<PairSide, 2> sides =
      shared_code(view, kept.comparisons.common_code(view, work, problem), *first, *second);
  return json_reply({{"problem_id", first->problem},
                     {"sides", json::array{side_object(view.records, *first, sides[0]),
                                           side_object(view.records, *second, sides[1])}}});
}

}  // namespace judge

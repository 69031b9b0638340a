#include <fmt/format.h>

#include "base/encoding.h"
#include "base/zip.h"
#include "model/disclosure.h"
#include "web/call.h"
#include "web/downloads.h"
#include "web/evidence.h"
#include "web/test_files.h"

namespace judge {
namespace {

Submission readable_submission(const View& view, const std::string& id) {
  const Item item = view.find(Topic::kSubmissions, id);
  if (!view.sees(item)) not_found("submission");
  if (!contents_audience(view.records, view.terms, *item.submission).includes(view.viewer))
    forbid("this is another team's submission");
  return *item.submission;
}

json::object source_object(const FileTexts::value_type& file) {
  constexpr std::size_t kShownBytes = 256 * kKiB;
  const std::string text = clean_text(Blob::of(file.second));
  return {{"name", json_text(file.first)},
          {"text", json_text(std::string_view(text).substr(0, kShownBytes))},
          {"cut", text.size() > kShownBytes}};
}

// The tests as they now are, beside a report that may be older.
class PresentTests {
 public:
  PresentTests(const View& view, const Submission& submission, const Report& report) {
    for (VisibleTest& each : visible_tests(view, submission.problem))
      tests_[each.test->name] = std::move(each);
    const OfferedProblem* problem = view.records.setup.find_problem(submission.problem);
    const auto sealed = view.records.sealed.find(submission.problem);
    const bool is_unnamed = report.task.empty() && sealed != view.records.sealed.end();
    is_same_task_ =
        problem != nullptr &&
        problem->task.value().digest() == (is_unnamed ? sealed->second.first_digest : report.task);
  }

  void add_downloads(const TestResult& test, json::object& object) const {
    const auto found = tests_.find(test.name);
    json::array& parts = object["downloads"].emplace_array();
    if (found != tests_.end()) {
      for (const auto& [part, content] : found->second.parts) parts.emplace_back(part);
    }
    if (test.details && test.details->whole_output) parts.emplace_back("output");
    if (is_same_task_ || found == tests_.end()) {
      object["changed"] = !is_same_task_;
    } else if (test.details && !test.details->test_digest.empty()) {
      object["changed"] = test.details->test_digest != digest_of_files(*found->second.test);
    } else {
      object["changed"] = nullptr;
    }
  }

 private:
  std::map<std::string, VisibleTest> tests_;
  bool is_same_task_ = false;
};

json::object shown_test(const TestResult& test, bool is_public, const PresentTests& present) {
  json::object object = test_object(test);
  object["public"] = is_public;
  object["secret_data"] = test.has_secret_data;
  if (test.details) add_evidence(*test.details, object);
  present.add_downloads(test, object);
  return object;
}

json::object translated_hint(const Hint& hint) {
  json::object object = hint_object(hint);
  object["translations"] = json::object{{"zh", json_text(hint_text(hint, Locale::kChinese))}};
  return object;
}

// With the data of an interactor marked as secret, which an earlier release may not have done.
Report stored_report(const View& view, const Submission& judged) {
  Report report = view.history.report(judged.judgement.value().id);
  const OfferedProblem* problem = view.records.setup.find_problem(judged.problem);
  const bool is_interactive = problem != nullptr && problem->problem->facts().interactor != nullptr;
  for (GroupResult& group : report.groups) {
    for (TestResult& test : group.tests) test.has_secret_data |= is_interactive;
  }
  return report;
}

Disclosure disclosure_of(const View& view, const Submission& judged, const Report& report) {
  const bool is_jury = view.viewer.is_jury();
  // A JE that left no results at all would look like a pass on the samples.
  const bool sees_result =
      is_jury || view.sees(Item::of(Topic::kJudgements, judged)) ||
      (judged.judgement.value().result.verdict == Verdict::kJE && runs_of(report).empty());
  return {.verdict = sees_result,
          .scores = is_jury || view.records.settings().rules != Rules::kIcpc,
          .secret_verdicts = sees_secret_tests(view),
          .secret_data = sees_secret_tests(view),
          .faults = is_jury,
          .jury_messages = is_jury,
          .secret_hints = is_jury || view.terms.opened().shows_hints};
}

void add_report(const Report& report, const Disclosure& allowed, const PresentTests& present,
                json::object& object) {
  const bool has_scores = allowed.verdict && allowed.scores;
  object["withheld"] = !allowed.verdict;
  if (allowed.verdict) object["verdict"] = verdict_code(report.verdict);
  if (has_scores) object["score"] = report.score;
  object["compile"] =
      json::object{{"ok", report.compile.ok}, {"log", json_text(report.compile.log)}};
  object["hints"] = array_of(report.hints, translated_hint);
  for (const GroupResult& group : report.groups) {
    if (has_scores) object["groups"].as_array().push_back(group_object(group));
    for (const TestResult& test : group.tests)
      object["tests"].as_array().push_back(shown_test(test, group.is_public, present));
  }
}

json::array history_of(const View& view, Id submission) {
  return array_of(view.history.judgements({.submission = submission}, {}), [&](const auto& each) {
    const Judgement& judgement = each.judgement.value();
    return json::object{{"id", id_or_null(judgement.id)},
                        {"verdict", verdict_code(judgement.result.verdict)},
                        {"score", judgement.result.score},
                        {"end_time", format_utc(judgement.ended)},
                        {"current", judgement.is_current},
                        {"worker", text_or_null(judgement.worker)},
                        {"rejudging_id", id_or_null(judgement.rejudging)},
                        {"overridden_by", username_or_null(view, judgement.overridden_by)},
                        {"reason", text_or_null(judgement.reason)}};
  });
}

// With the judgement that was asked for.
Submission chosen_judgement(const Call& call, const View& view) {
  Submission submission = readable_submission(view, call.id);
  const std::string asked = call.fields.parameter("judgement_id");
  if (asked.empty()) return submission;
  if (!call.viewer.is_jury()) forbid("only the jury can see earlier judgements");
  const std::optional<Submission> judged = view.history.judgement(parse_id(asked));
  if (!judged || judged->id != submission.id) not_found("judgement");
  return *judged;
}

bool is_being_judged(Contest& contest, Id submission) {
  const std::vector<Ticket> running = contest.judges().queue().load().running;
  return std::any_of(running.begin(), running.end(), [&](const Ticket& job) {
    return job.kind == Ticket::Kind::kSubmission && job.subject == submission;
  });
}

http::Response kept_output(const Call& call) {
  const View view = call.view();
  const Submission submission = chosen_judgement(call, view);
  const std::string name = call.fields.parameter("output");
  if (!submission.judgement) not_found("output");
  const Report whole = stored_report(view, submission);
  const Report report = disclose(whole, disclosure_of(view, submission, whole));
  for (const TestResult* test : report.tests()) {
    if (test->name != name || !test->details || !test->details->whole_output) continue;
    http::Response response = saved_as(test_file_name(submission.problem, name, ".out"));
    response.body = *test->details->whole_output;
    return response;
  }
  not_found("output");
}

}  // namespace

http::Response handle::files(const Call& call) {
  const View view = call.view();
  const Id id = readable_submission(view, call.id).id;
  return {
      200,
      "application/zip",
      make_zip(view.history.files(id)),
      {{"Content-Disposition", fmt::format(R"(attachment; filename="submission-{}.zip")", id)}}};
}

http::Response handle::details(const Call& call) {
  if (call.fields.has_parameter("output")) return kept_output(call);
  json::object object = {{"id", call.id},      {"status", "judged"}, {"withheld", false},
                         {"verdict", nullptr}, {"score", nullptr},   {"max_score", nullptr},
                         {"compile", nullptr}};
  for (const char* list : {"groups", "tests", "hints"}) object[list].emplace_array();
  const View view = call.view();
  const bool is_jury = view.viewer.is_jury();
  const Submission submission = chosen_judgement(call, view);
  const std::optional<Judgement>& judgement = submission.judgement;
  if (const OfferedProblem* problem = view.records.setup.find_problem(submission.problem))
    object["max_score"] = problem->max_score;
  object["secret_tests"] = sees_secret_tests(view);
  object["kept_output_bytes"] = limits::kKeptOutputBytes;
  object["sources"] = array_of(view.history.files(submission.id), source_object);
  if (is_jury) {
    object["fault"] = json_text(judgement ? judgement->fault : "");
    object["history"] = history_of(view, submission.id);
  }
  if (!judgement) {
    object["status"] = is_being_judged(call.contest, submission.id) ? "judging" : "queued";
    return json_reply(object);
  }

  Report report = stored_report(view, submission);
  if (judgement->result.max_score > 0) object["max_score"] = judgement->result.max_score;
  if (is_jury) {
    object["outdated"] = view.records.is_outdated(submission);
    object["worker"] = text_or_null(judgement->worker);
    object["task"] = text_or_null(report.task);
    object["toolchain"] = text_or_null(report.toolchain);
  }
  const Disclosure shown = disclosure_of(view, submission, report);
  const PresentTests present(view, submission, report);
  add_report(disclose(std::move(report), shown), shown, present, object);
  if (judgement->overridden_by != 0 && shown.verdict) {
    const bool is_told_why = view.viewer.is_jury_or(submission.team);
    object["override"] = json::object{{"reason", json_text(is_told_why ? judgement->reason : "")},
                                      {"verdict", object["verdict"]},
                                      {"score", object["score"]}};
    object["verdict"] = verdict_code(judgement->result.verdict);
    if (shown.scores) object["score"] = judgement->result.score;
  }
  return json_reply(object);
}

}  // namespace judge

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/zip.h"
#include "model/disclosure.h"
#include "model/transcript.h"
#include "site/call.h"
#include "site/downloads.h"
#include "site/evidence.h"
#include "site/test_files.h"

namespace judge {
namespace {

json::object source_object(const FileTexts::value_type& file) {
  const std::string text = clean_text(Blob::of(file.second));
  return {{"name", json_text(file.first)},
          {"text", json_text(std::string_view(text).substr(0, limits::kShownSourceBytes))},
          {"cut", text.size() > limits::kShownSourceBytes}};
}

// The tests as they now are, beside a report that may be older.
class PresentTests {
 public:
  PresentTests(const Outlook& outlook, const Submission& submission, const Report& report) {
    for (VisibleTest& each : visible_tests(outlook, submission.problem))
      tests_[each.test->name] = std::move(each);
    const OfferedProblem* problem = outlook.records().offered().find_problem(submission.problem);
    const auto sealed = outlook.records().sealed.find(submission.problem);
    const bool is_unnamed = report.task.empty() && sealed != outlook.records().sealed.end();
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
  if (test.details && !test.details->has_only_conversation) add_evidence(*test.details, object);
  present.add_downloads(test, object);
  return object;
}

json::object translated_hint(const Hint& hint) {
  json::object object = hint_object(hint);
  object["translations"] = json::object{{"zh", json_text(hint_text(hint, Locale::kChinese))}};
  return object;
}

// With the data of an interactor marked as secret, which an earlier release may not have done.
Report stored_report(const SharedCall& call, const Outlook& outlook, const Submission& judged) {
  Report report = call.history().report(judged.judgement.value().id);
  const OfferedProblem* problem = outlook.records().offered().find_problem(judged.problem);
  const bool is_interactive = problem != nullptr && problem->problem->facts().interactor != nullptr;
  for (GroupResult& group : report.groups) {
    for (TestResult& test : group.tests) test.has_secret_data |= is_interactive;
  }
  if (is_interactive) open_conversations(tests_with_open_conversations(*problem->problem), report);
  return report;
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

json::array history_of(const SharedCall& call, const SharedRecords& records, Id submission) {
  return array_of(call.history().judgements({.submission = submission}, {}), [&](const auto& each) {
    const Judgement& judgement = each.judgement.value();
    return json::object{
        {"id", id_or_null(judgement.id)},
        {"verdict", verdict_code(judgement.result.verdict)},
        {"score", judgement.result.score},
        {"end_time", format_utc(judgement.ended)},
        {"current", judgement.is_current},
        {"worker", text_or_null(judgement.worker)},
        {"rejudging_id", id_or_null(judgement.rejudging)},
        {"overridden_by", text_or_null(records.username_of(judgement.overridden_by))},
        {"reason", text_or_null(judgement.reason)}};
  });
}

// With the judgement that was asked for.
Submission chosen_judgement(const SharedCall& call, const Outlook& outlook) {
  Submission submission = outlook.readable_submission(call.id);
  const std::string asked = call.fields.parameter("judgement_id");
  if (asked.empty()) return submission;
  if (!call.viewer.is_jury()) forbid("only the jury can see earlier judgements");
  const std::optional<Submission> judged = call.history().judgement(parse_id(asked));
  if (!judged || judged->id != submission.id) not_found("judgement");
  return *judged;
}

bool is_being_judged(Host& host, Id submission) {
  const std::vector<Ticket> running = host.judges().queue().load().running;
  return std::any_of(running.begin(), running.end(), [&](const Ticket& job) {
    return job.kind == Ticket::Kind::kSubmission && job.subject == submission;
  });
}

// Returns false while they are still to come.
bool add_later_hints(const SharedCall& call, const Submission& judged, Report& report) {
  const Judgement& judgement = judged.judgement.value();
  if (!deserves_reruns(judgement)) return true;
  const std::optional<std::vector<Hint>> hints = call.history().later_hints(judgement.id);
  for (const Hint& hint : hints.value_or(std::vector<Hint>())) report.add_hint(hint);
  if (hints || !judgement.is_current) return true;
  call.host.judges().ask_for_hints(judged);
  return false;
}

http::Response kept_output(const SharedCall& call) {
  const auto outlook = call.outlook();
  const Submission submission = chosen_judgement(call, *outlook);
  const std::string name = call.fields.parameter("output");
  if (!submission.judgement) not_found("output");
  const Report whole = stored_report(call, *outlook, submission);
  const Report report = disclose(whole, outlook->disclosure(submission, whole));
  for (const TestResult* test : report.tests()) {
    if (test->name != name || !test->details || !test->details->whole_output) continue;
    http::Response response = saved_as(test_file_name(submission.problem, name, ".out"));
    response.body = *test->details->whole_output;
    return response;
  }
  not_found("output");
}

}  // namespace

http::Response handle::files(const SharedCall& call) {
  const auto outlook = call.outlook();
  const Id id = outlook->readable_submission(call.id).id;
  return {
      200,
      "application/zip",
      make_zip(call.history().files(id)),
      {{"Content-Disposition", fmt::format(R"(attachment; filename="submission-{}.zip")", id)}}};
}

http::Response handle::details(const SharedCall& call) {
  if (call.fields.has_parameter("output")) return kept_output(call);
  json::object object = {{"id", call.id},      {"status", "judged"}, {"withheld", false},
                         {"verdict", nullptr}, {"score", nullptr},   {"max_score", nullptr},
                         {"compile", nullptr}};
  for (const char* list : {"groups", "tests", "hints"}) object[list].emplace_array();
  const auto outlook = call.outlook();
  const bool is_jury = call.viewer.is_jury();
  const Submission submission = chosen_judgement(call, *outlook);
  const std::optional<Judgement>& judgement = submission.judgement;
  if (const OfferedProblem* problem = outlook->records().offered().find_problem(submission.problem))
    object["max_score"] = problem->max_score;
  object["secret_tests"] = outlook->sees_secret_tests();
  object["kept_output_bytes"] = limits::kKeptOutputBytes;
  object["sources"] = array_of(call.history().files(submission.id), source_object);
  if (is_jury) {
    object["fault"] = json_text(judgement ? judgement->fault : "");
    object["history"] = history_of(call, outlook->records(), submission.id);
  }
  if (!judgement) {
    object["status"] = is_being_judged(call.host, submission.id) ? "judging" : "queued";
    return json_reply(object);
  }

  Report report = stored_report(call, *outlook, submission);
  if (judgement->result.max_score > 0) object["max_score"] = judgement->result.max_score;
  if (is_jury) {
    object["outdated"] = outlook->records().is_outdated(submission);
    object["worker"] = text_or_null(judgement->worker);
    object["task"] = text_or_null(report.task);
    object["toolchain"] = text_or_null(report.toolchain);
  }
  const Disclosure shown = outlook->disclosure(submission, report);
  const PresentTests present(*outlook, submission, report);
  report = disclose(std::move(report), shown);
  if (outlook->records().reruns() == Reruns::kAfterwards)
    object["hints_pending"] = !add_later_hints(call, submission, report);
  add_report(report, shown, present, object);
  if (judgement->overridden_by != 0 && shown.verdict) {
    const bool is_told_why = call.viewer.is_jury_or(submission.team);
    object["override"] = json::object{{"reason", json_text(is_told_why ? judgement->reason : "")},
                                      {"verdict", object["verdict"]},
                                      {"score", object["score"]}};
    object["verdict"] = verdict_code(judgement->result.verdict);
    if (shown.scores) object["score"] = judgement->result.score;
  }
  return json_reply(object);
}

}  // namespace judge

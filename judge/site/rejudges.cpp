#include <fmt/format.h>

#include "site/call.h"

namespace judge {
namespace {

json::object result_object(const std::optional<Judgement>& judgement) {
  if (!judgement) return {{"verdict", nullptr}, {"score", 0}};
  return {{"verdict", verdict_code(judgement->result.verdict)}, {"score", judgement->result.score}};
}

std::map<std::string, double> paid(const Result& result) {
  std::map<std::string, double> scores;
  if (result.subtask_scores.empty() && result.score > 0) scores[""] = rounded(result.score);
  for (const auto& [subtask, score] : result.subtask_scores) {
    if (score > 0) scores[subtask.name] = rounded(score);
  }
  return scores;
}

json::array changed_results(const SharedCall& call, const SharedRecords& records,
                            const Rejudging& rejudging, const std::vector<Submission>& fresh) {
  const bool is_open = rejudging.status == Rejudging::Status::kOpen;
  const ById<Id> replaced = is_open ? ById<Id>() : call.history().replaced_in(rejudging.id);
  json::array changes;
  for (const Submission& each : fresh) {
    const std::optional<Judgement> old = (is_open ? call.history().submission(each.id)
                                                  : call.history().judgement(replaced.at(each.id)))
                                             .value_or(Submission())
                                             .judgement;
    const Result& next = each.judgement.value().result;
    const bool is_same = old && old->result.verdict == next.verdict &&
                         (records.stops_at_first_failure() || paid(old->result) == paid(next));
    if (is_same) continue;
    changes.push_back(json::object{{"submission_id", id_or_null(each.id)},
                                   {"team_id", id_or_null(each.team)},
                                   {"problem_id", each.problem},
                                   {"before", result_object(old)},
                                   {"after", result_object(each.judgement)}});
  }
  return changes;
}

json::object rejudging_object(const SharedCall& call, const Outlook& outlook,
                              const Rejudging& rejudging, bool has_changes) {
  const SharedRecords& records = outlook.records();
  const std::vector<Submission> fresh = call.history().judgements_in(rejudging.id);
  std::string status = std::ssize(fresh) == rejudging.total ? "ready" : "running";
  if (std::ranges::any_of(fresh, [&](const auto& each) { return records.is_outdated(each); }))
    status = "outdated";
  if (rejudging.status == Rejudging::Status::kApplied) status = "applied";
  if (rejudging.status == Rejudging::Status::kCancelled) status = "cancelled";
  const SubmissionFilter& asked = rejudging.asked;
  json::object object = {{"id", id_or_null(rejudging.id)},
                         {"time", format_utc(rejudging.time)},
                         {"problem_id", text_or_null(asked.problem)},
                         {"submission_id", id_or_null(asked.submission)},
                         {"team_id", id_or_null(asked.team)},
                         {"language_id", text_or_null(asked.language)},
                         {"verdict", text_or_null(asked.verdict)},
                         {"worker", text_or_null(asked.worker)},
                         {"status", status},
                         {"total", rejudging.total},
                         {"spared", rejudging.spared},
                         {"done", fresh.size()}};
  if (!has_changes) return object;
  object["changes"] = changed_results(call, records, rejudging, fresh);
  outlook.add_moves(status == "ready" ? fresh : std::vector<Submission>(), object);
  return object;
}

http::Response rejudging_reply(const SharedCall& call, Id id, int status = 200) {
  const auto outlook = call.outlook();
  if (!outlook->records().rejudgings.contains(id)) not_found("rejudge");
  return json_reply(rejudging_object(call, *outlook, outlook->records().rejudgings.at(id), true),
                    status);
}

}  // namespace

Verdict verdict_among(const std::string& code, const Strings& codes) {
  if (!contains(codes, code))
    throw InputError(fmt::format("'verdict' must be one of {}", join(codes, ", ")));
  return parse_verdict(code).value();
}

http::Response handle::rejudgings(const SharedCall& call) {
  const auto outlook = call.outlook();
  const bool has_changes = call.fields.switch_parameter("changes").value_or(true);
  return json_reply(array_of(outlook->records().rejudgings, [&](const auto& each) {
    return rejudging_object(call, *outlook, each.second, has_changes);
  }));
}

http::Response handle::rejudging(const SharedCall& call) {
  return rejudging_reply(call, parse_id(call.id));
}

http::Response handle::rejudge(const SharedCall& call) {
  RequestFields& body = call.fields.require_body();
  SubmissionFilter asked{.submission = body.id("submission_id")};
  if (asked.submission == 0) {
    asked = {0, body.id("team_id"), body.text("problem_id"), body.text("language_id"),
             body.text("verdict")};
    asked.worker = body.text("worker");
  }
  if (!asked.verdict.empty())
    verdict_among(asked.verdict, {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"});
  const Id id = call.once([&](const Deed& deed) { return start_rejudge(call.host, deed, asked); });
  http::Response response = rejudging_reply(call, id, 201);
  response.headers["Location"] = call.web_site.path(fmt::format("rejudgings/{}", id));
  return response;
}

http::Response handle::apply(const SharedCall& call) {
  call.once([&](const Deed& deed) { close_rejudge(call.host, deed, parse_id(call.id), true); });
  return rejudging(call);
}

http::Response handle::cancel(const SharedCall& call) {
  call.once([&](const Deed& deed) { close_rejudge(call.host, deed, parse_id(call.id), false); });
  return rejudging(call);
}

}  // namespace judge

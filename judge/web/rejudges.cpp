#include <fmt/format.h>

#include "contest/rulings.h"
#include "web/call.h"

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

json::array changed_results(const View& view, const Rejudging& rejudging,
                            const std::vector<Submission>& fresh) {
  const bool is_open = rejudging.status == Rejudging::Status::kOpen;
  const ById<Id> replaced = is_open ? ById<Id>() : view.history.replaced_in(rejudging.id);
  json::array changes;
  for (const Submission& each : fresh) {
    const std::optional<Judgement> old =
        (is_open ? view.history.submission(each.id) : view.history.judgement(replaced.at(each.id)))
            .value_or(Submission())
            .judgement;
    const Result& next = each.judgement.value().result;
    const bool is_same =
        old && old->result.verdict == next.verdict &&
        (view.records.settings().rules == Rules::kIcpc || paid(old->result) == paid(next));
    if (is_same) continue;
    changes.push_back(json::object{{"submission_id", id_or_null(each.id)},
                                   {"team_id", id_or_null(each.team)},
                                   {"problem_id", each.problem},
                                   {"before", result_object(old)},
                                   {"after", result_object(each.judgement)}});
  }
  return changes;
}

json::array changed_ranks(const View& view, const std::vector<Submission>& fresh) {
  SheetOrder order;
  for (const Submission& each : fresh) order.instead[each.id] = each.judgement.value().result;
  return rank_change_objects(rank_changes(*view.scoreboard(), rank_teams(view.sheet(order))));
}

json::object rejudging_object(const View& view, const Rejudging& rejudging, bool has_changes) {
  const std::vector<Submission> fresh = view.history.judgements_in(rejudging.id);
  std::string status = std::ssize(fresh) == rejudging.total ? "ready" : "running";
  if (std::ranges::any_of(fresh, [&](const auto& each) { return view.records.is_outdated(each); }))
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
  object["changes"] = changed_results(view, rejudging, fresh);
  object["ranks"] = status == "ready" ? changed_ranks(view, fresh) : json::array();
  return object;
}

http::Response rejudging_reply(const Call& call, Id id, int status = 200) {
  const View view = call.view();
  if (!view.records.rejudgings.contains(id)) not_found("rejudge");
  return json_reply(rejudging_object(view, view.records.rejudgings.at(id), true), status);
}

Verdict verdict_among(const std::string& code, const Strings& codes) {
  if (!contains(codes, code))
    throw InputError(fmt::format("'verdict' must be one of {}", join(codes, ", ")));
  return parse_verdict(code).value();
}

}  // namespace

http::Response handle::rejudgings(const Call& call) {
  const View view = call.view();
  const bool has_changes = call.fields.switch_parameter("changes").value_or(true);
  return json_reply(array_of(view.records.rejudgings, [&](const auto& each) {
    return rejudging_object(view, each.second, has_changes);
  }));
}

http::Response handle::rejudging(const Call& call) {
  return rejudging_reply(call, parse_id(call.id));
}

http::Response handle::rejudge(const Call& call) {
  RequestFields& body = call.fields.require_body();
  SubmissionFilter asked{.submission = body.id("submission_id")};
  if (asked.submission == 0) {
    asked = {0, body.id("team_id"), body.text("problem_id"), body.text("language_id"),
             body.text("verdict")};
    asked.worker = body.text("worker");
  }
  if (!asked.verdict.empty())
    verdict_among(asked.verdict, {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"});
  const Id id =
      call.once([&](const Deed& deed) { return start_rejudge(call.contest, deed, asked); });
  http::Response response = rejudging_reply(call, id, 201);
  response.headers["Location"] = call.site.path(fmt::format("rejudgings/{}", id));
  return response;
}

http::Response handle::apply(const Call& call) {
  call.once([&](const Deed& deed) { close_rejudge(call.contest, deed, parse_id(call.id), true); });
  return rejudging(call);
}

http::Response handle::cancel(const Call& call) {
  call.once([&](const Deed& deed) { close_rejudge(call.contest, deed, parse_id(call.id), false); });
  return rejudging(call);
}

http::Response handle::ignore(const Call& call) {
  RequestFields& body = call.fields.require_body();
  set_ignored(call.contest.ledger(), call.deed(), parse_id(call.id), body.required_flag("ignored"),
              body.text("reason"));
  return item(call);
}

http::Response handle::overrule(const Call& call) {
  RequestFields& body = call.fields.require_body();
  const Ruling ruling{
      verdict_among(body.text("verdict"), {"AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE"}),
      body.number("score"), body.text("reason")};
  return created(call, Topic::kJudgements, call.once([&](const Deed& deed) {
    return rule_on(call.contest.ledger(), deed, parse_id(call.id), ruling);
  }));
}

http::Response handle::mark_answered(const Call& call) {
  judge::mark_answered(call.contest.ledger(), call.deed(), parse_id(call.id),
                       call.fields.require_body().required_flag("answered"));
  return item(call);
}

}  // namespace judge

#include "web/app.h"

#include "web/call.h"
#include "web/routes.h"

namespace judge {
namespace {

class ContestOutlook final : public Outlook {
 public:
  explicit ContestOutlook(View view) : view_(std::move(view)) {}

  const SharedRecords& records() const override { return view_.records; }
  bool sees_problem(const std::string& id) const override {
    return view_.sees(Topic::kProblems, id);
  }

  bool sees_secret_tests() const override {
    return view_.viewer.is_jury() || view_.terms.opened().shows_tests;
  }

  Submission readable_submission(const std::string& id) const override {
    const Item item = view_.find(Topic::kSubmissions, id);
    if (!view_.sees(item)) not_found("submission");
    if (!contents_audience(view_.records, view_.terms, *item.submission).includes(view_.viewer))
      forbid("this is another team's submission");
    return *item.submission;
  }

  Disclosure disclosure(const Submission& judged, const Report& report) const override {
    const bool is_jury = view_.viewer.is_jury();
    // A JE that left no results at all would look like a pass on the samples.
    const bool sees_result =
        is_jury || view_.sees(Item::of(Topic::kJudgements, judged)) ||
        (judged.judgement.value().result.verdict == Verdict::kJE && runs_of(report).empty());
    return {.verdict = sees_result,
            .scores = is_jury || view_.records.settings().rules != Rules::kIcpc,
            .secret_verdicts = sees_secret_tests(),
            .secret_data = sees_secret_tests(),
            .faults = is_jury,
            .jury_messages = is_jury,
            .secret_hints = is_jury || view_.terms.opened().shows_hints};
  }

  void add_moves(const std::vector<Submission>& fresh, json::object& rejudging) const override {
    SheetOrder order;
    for (const Submission& each : fresh) order.instead[each.id] = each.judgement.value().result;
    rejudging["ranks"] = fresh.empty() ? json::array()
                                       : rank_change_objects(rank_changes(
                                             *view_.scoreboard(), rank_teams(view_.sheet(order))));
  }

 private:
  View view_;
};

}  // namespace

Site::Site(Contest& served, Path shipped)
    : contest(served),
      id(served.ledger().view({}).records.settings().id),
      data_folder(std::move(shipped)) {}

std::unique_ptr<Outlook> Site::outlook(const Viewer& viewer) const {
  return std::make_unique<ContestOutlook>(contest.ledger().view(viewer));
}

Match Site::find(const http::Request& request) const {
  return find_contest_route(request, id);
}

std::string Site::who_may(const Route& route) const {
  if (route.roles == kTeam) return "only a team can do this";
  if (route.roles == kAdmin) return "only the jury's admin can do this";
  return (route.roles & kTeam) != 0 ? "only a team or the jury can do this"
                                    : "only the jury can do this";
}

json::object Site::account_object(const Account& account) const {
  return judge::account_object(account);
}

std::unique_ptr<http::Service> make_app(Contest& contest, AppOptions options) {
  auto site = std::make_unique<Site>(contest, options.data_folder);
  return make_app(std::move(site), std::move(options));
}

}  // namespace judge

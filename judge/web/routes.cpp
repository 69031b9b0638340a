#include "web/routes.h"

#include "web/call.h"

namespace judge {
namespace {

struct ContestRoute {
  std::string method;
  std::string path;
  unsigned roles = 0;
  std::function<http::Response(const Call&)> handler;
  Topic topic = Topic::kContest;
  Effort effort = Effort::kLookUp;
  std::uint64_t body_limit = limits::kBodyBytes;
};

Route to_route(const ContestRoute& own) {
  const auto answer = [handler = own.handler, topic = own.topic](const SharedCall& call) {
    auto& site = static_cast<Site&>(call.web_site);
    return handler({call, site, site.contest, topic});
  };
  return {own.method, replace_all(own.path, "~", "/api/contests/{contest}"),
          own.roles,  answer,
          own.effort, own.body_limit};
}

// Each role's rights on each route. What a role then sees is decided in contest/visibility.cpp.
std::vector<Route> make_table() {
  constexpr unsigned kJury = kJudge | kAdmin;
  constexpr unsigned kCompeting = kTeam | kJury;
  constexpr unsigned kLoggedIn = kCompeting | kStaff;
  constexpr unsigned kAnyone = kLoggedIn | kPublic;
  using enum Effort;
  std::vector<ContestRoute> table = {
      {"GET", "/api", kAnyone, handle::version},
      {"GET", "/api/routes", kAnyone, handle::routes},
      {"GET", "/api/session", kAnyone, handle::session},
      {"POST", "/api/login", kAnyone, handle::login, {}, kLogin},
      {"POST", "/api/logout", kLoggedIn, handle::logout},
      {"GET", "/api/contests", kAnyone, handle::contests},
      {"GET", "~", kAnyone, handle::contest},
      {"PATCH", "~", kAdmin, handle::patch_contest},
      {"GET", "~/access", kAnyone, handle::access},
      {"GET", "~/state", kAnyone, handle::state},
      {"GET", "~/account", kLoggedIn, handle::account},
      {"GET", "~/scoreboard", kAnyone, handle::scoreboard},
      {"GET", "~/progress", kTeam, handle::progress},
      {"GET", "~/event-feed", kAnyone, handle::event_feed},
      {"GET", "~/history", kAnyone, handle::history, {}, kRanking},
      {"GET", "~/problems/{id}/statement", kCompeting, handle::statement},
      {"GET", "~/problems/{id}/attachments", kCompeting, handle::attachments},
      {"GET", "~/problems/{id}/tests", kCompeting, handle::tests},
      {"POST", "~/window", kTeam, handle::start_window},
      {"POST", "~/submissions", kCompeting, handle::submit, {}, {}, limits::kUploadBytes},
      {"PATCH", "~/submissions/{id}", kJury, handle::ignore, Topic::kSubmissions},
      {"POST", "~/submissions/{id}/override", kJury, handle::overrule},
      {"GET", "~/submissions/{id}/files", kCompeting, handle::files},
      {"GET", "~/submissions/{id}/details", kCompeting, handle::details},
      {"POST", "~/trials", kCompeting, handle::start_trial, {}, {}, limits::kUploadBytes},
      {"GET", "~/trials/{id}", kCompeting, handle::trial},
      {"POST", "~/clarifications", kCompeting, handle::clarify},
      {"PATCH", "~/clarifications/{id}", kJury, handle::mark_answered, Topic::kClarifications},
      {"POST", "~/start", kAdmin, handle::start},
      {"POST", "~/extend", kAdmin, handle::extend},
      {"POST", "~/pause", kAdmin, handle::pause},
      {"POST", "~/resume", kAdmin, handle::resume},
      {"POST", "~/end", kAdmin, handle::end},
      {"POST", "~/thaw", kAdmin, handle::thaw},
      {"POST", "~/finalize", kAdmin, handle::finalize},
      {"PATCH", "~/upsolving", kAdmin, handle::upsolving},
      {"POST", "~/reload", kAdmin, handle::reload},
      {"POST", "~/reload/preview", kAdmin, handle::preview_reload},
      {"POST", "~/teams", kAdmin, handle::add_team},
      {"PATCH", "~/teams/{id}", kAdmin, handle::patch_team, Topic::kTeams},
      {"DELETE", "~/teams/{id}", kAdmin, handle::delete_team},
      {"POST", "~/accounts", kAdmin, handle::add_account},
      {"DELETE", "~/accounts/{id}", kAdmin, handle::delete_account},
      {"POST", "~/accounts/{id}/password", kAdmin, handle::reset_password},
      {"GET", "~/log", kJury, handle::log, {}, kSearch},
      {"GET", "~/queue", kJury, handle::queue, {}, kSearch},
      {"GET", "~/workers", kJury, handle::workers, {}, kSearch},
      {"PATCH", "~/workers/{id}", kJury, handle::patch_worker},
      {"GET", "~/booklet", kJury, handle::booklet, {}, kLong},
      {"GET", "~/reveal", kJury, handle::reveal, {}, kRanking},
      {"GET", "~/rejudgings", kJury, handle::rejudgings, {}, kRanking},
      {"GET", "~/rejudgings/{id}", kJury, handle::rejudging, {}, kRanking},
      {"POST", "~/rejudgings", kJury, handle::rejudge},
      {"POST", "~/rejudgings/{id}/apply", kJury, handle::apply},
      {"POST", "~/rejudgings/{id}/cancel", kJury, handle::cancel},
      {"GET", "~/balloons", kJury | kStaff, handle::balloons, {}, kSearch},
      {"PATCH", "~/balloons/{id}", kJury | kStaff, handle::patch_balloon},
      {"GET", "~/prints", kLoggedIn, handle::prints},
      {"GET", "~/prints/{id}", kLoggedIn, handle::print},
      {"POST", "~/prints", kTeam, handle::ask_to_print, {}, {}, limits::kUploadBytes},
      {"PATCH", "~/prints/{id}", kJury | kStaff, handle::patch_print},
  };
  for (const auto& [topic, roles] : {std::pair(Topic::kJudgementTypes, kAnyone),
                                     {Topic::kLanguages, kAnyone},
                                     {Topic::kProblems, kAnyone},
                                     {Topic::kGroups, kAnyone},
                                     {Topic::kOrganizations, kAnyone},
                                     {Topic::kTeams, kAnyone},
                                     {Topic::kAccounts, kCompeting},
                                     {Topic::kSubmissions, kAnyone},
                                     {Topic::kJudgements, kAnyone},
                                     {Topic::kRuns, kAnyone},
                                     {Topic::kClarifications, kAnyone},
                                     {Topic::kAwards, kAnyone}}) {
    const std::string path = "~/" + std::string(topic_name(topic));
    table.push_back(
        {"GET", path, roles, handle::list, topic, is_in_history(topic) ? kSearch : kLookUp});
    table.push_back({"GET", path + "/{id}", roles, handle::item, topic});
  }
  std::vector<Route> routes;
  std::ranges::transform(table, std::back_inserter(routes), to_route);
  return routes;
}

const std::vector<Route>& table() {
  static const std::vector<Route> routes = make_table();
  return routes;
}

}  // namespace

Match find_contest_route(const http::Request& request, const std::string& contest) {
  return find_route(table(), request, {{"contest", contest}});
}

http::Response handle::routes(const Call& /*call*/) {
  return json_reply(array_of(table(), [](const Route& route) {
    json::array roles;
    for (const auto& [role, name] :
         {std::pair(kPublic, "public"), {kTeam, "team"}, {kAdmin, "jury"}}) {
      if ((route.roles & role) != 0) roles.emplace_back(name);
    }
    json::array types;
    for (std::size_t role = 1; role < role_names().size(); ++role) {
      if (route.allows({Viewer::Role(role)})) types.emplace_back(role_names()[role]);
    }
    return json::object{
        {"method", route.method}, {"path", route.path}, {"roles", roles}, {"account_types", types}};
  }));
}

}  // namespace judge

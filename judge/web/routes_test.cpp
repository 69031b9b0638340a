#include "web/routes.h"

#include <gtest/gtest.h>

#include "http/address.h"

namespace judge {
namespace {

// Takes "METHOD PATH", where ~ is the contest.
Match route_for(const std::string& line) {
  const std::size_t space = line.find(' ');
  http::Request request{.method = line.substr(0, space)};
  EXPECT_TRUE(http::parse_target(replace_all(line.substr(space + 1), "~", "/api/contests/spring"),
                                 request));
  return find_contest_route(request, "spring");
}

std::string who_may(const std::string& line) {
  const Route* route = route_for(line).route;
  if (route == nullptr) return "no route";
  Strings names;
  if (route->allows({Viewer::Role::kPublic})) names.emplace_back("public");
  if (route->allows({Viewer::Role::kTeam})) names.emplace_back("team");
  if (route->allows({Viewer::Role::kAdmin})) names.emplace_back("jury");
  return join(names, " ");
}

TEST(Routes, AnIdIsOneWholeSegment) {
  const Match match = route_for("GET ~/teams/a%2Fb");
  ASSERT_NE(match.route, nullptr);
  EXPECT_EQ(match.parts.at("id"), "a/b");
  EXPECT_EQ(match.route->path, "/api/contests/{contest}/teams/{id}");
  EXPECT_EQ(route_for("GET ~/teams/a/b").route, nullptr);
}

TEST(Routes, AWrongMethodIsToldFromAWrongAddress) {
  EXPECT_EQ(route_for("PUT ~/teams/1").other_methods, (Strings{"PATCH", "DELETE", "GET"}));
  for (const char* line : {"GET ~/nothing", "GET /api/contests/autumn/teams", "GET ~/Teams"}) {
    EXPECT_EQ(route_for(line).route, nullptr) << line;
    EXPECT_EQ(route_for(line).other_methods, Strings()) << line;
  }
}

TEST(Routes, OnlyTheJuryRunsTheContest) {
  for (const char* line : {"PATCH ~",
                           "POST ~/start",
                           "POST ~/extend",
                           "POST ~/end",
                           "POST ~/thaw",
                           "POST ~/finalize",
                           "POST ~/reload",
                           "POST ~/teams",
                           "PATCH ~/teams/1",
                           "POST ~/accounts/1/password",
                           "GET ~/queue",
                           "GET ~/workers",
                           "PATCH ~/workers/a",
                           "GET ~/reveal",
                           "GET ~/booklet",
                           "GET ~/rejudgings",
                           "GET ~/rejudgings/1",
                           "POST ~/rejudgings",
                           "POST ~/rejudgings/1/apply",
                           "POST ~/rejudgings/1/cancel"}) {
    EXPECT_EQ(who_may(line), "jury") << line;
  }
}

TEST(Routes, StatementsSourcesAndAccountsNeedALogin) {
  for (const char* line : {"GET ~/problems/a/statement", "GET ~/submissions/1/files",
                           "GET ~/submissions/1/details", "GET ~/accounts", "GET ~/accounts/1",
                           "POST ~/trials", "POST ~/clarifications", "POST ~/submissions"}) {
    EXPECT_EQ(who_may(line), "team jury") << line;
  }
  EXPECT_EQ(who_may("POST ~/window"), "team");
  for (const char* line : {"POST /api/login", "GET ~/scoreboard", "GET ~/event-feed"}) {
    EXPECT_EQ(who_may(line), "public team jury") << line;
  }
}

TEST(Routes, OnlySourcesMayBeLarge) {
  const std::map<std::string, std::uint64_t> most = {{"POST ~/submissions", limits::kUploadBytes},
                                                     {"POST ~/trials", limits::kUploadBytes},
                                                     {"POST ~/clarifications", limits::kBodyBytes},
                                                     {"POST /api/login", limits::kBodyBytes}};
  for (const auto& [line, bytes] : most) {
    const Route* route = route_for(line).route;
    ASSERT_NE(route, nullptr) << line;
    EXPECT_EQ(route->body_limit, bytes) << line;
  }
}

}  // namespace
}  // namespace judge

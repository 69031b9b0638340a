#pragma once

#include "contest/award_ceremony.h"
#include "contest/contest.h"
#include "site/call.h"
#include "web/feed.h"
#include "web/objects.h"
#include "web/score_rows.h"

namespace judge {

// A reply that is slow to make, kept for as long as the scoreboard that it came from.
struct KeptReply {
  std::mutex mutex;
  std::shared_ptr<const Scoreboard> board;
  std::string variant;  // what else it depends on
  std::string text;
  std::string tag;
};

struct KeptRanks {
  std::mutex mutex;
  std::pair<std::size_t, Phase> basis;
  Instant made;
  Span cost{};
  std::shared_ptr<const RankHistory> ranks;
};

// The contest as a web site, with what outlives one request.
struct Site final : WebSite {
  Site(Contest& served, Path shipped);

  Host& host() const override { return contest; }
  std::unique_ptr<Outlook> outlook(const Viewer& viewer) const override;
  Match find(const http::Request& request) const override;
  std::string who_may(const Route& route) const override;
  std::string base() const override { return "/api/contests/" + id; }
  std::string front_page() const override { return "index.html"; }
  std::size_t news() const override { return contest.ledger().journal().end(); }
  std::string cookie_name() const override { return "judge_" + id; }
  json::object identity() const override { return {{"contest_id", id}}; }
  json::object account_object(const Account& account) const override;

  Contest& contest;
  std::string id;
  Path data_folder;
  SharedLines feed_lines;
  WholeBoard scoreboards[3];  // in the order of Board
  PageParts pages[3];
  KeptReply reveal;
  KeptRanks histories[2][limits::kDivisions + 1];  // the public's and the jury's, by division
};

struct Call : SharedCall {
  Site& site;
  Contest& contest;
  Topic topic;  // of a route that several kinds of object share

  View view() const { return contest.ledger().view(viewer); }
};

// What answers each route, by the file that defines it.
namespace handle {

using Handler = http::Response(const Call&);

Handler version, contests, contest, access, state, account, item, event_feed;  // lookups.cpp
Handler list;                                                                  // lists.cpp
Handler scoreboard, progress;                                                  // standings.cpp
Handler history, reveal;                                                       // ceremony.cpp
Handler submit, clarify, start_window;                                         // posts.cpp
Handler patch_contest, start, extend, pause, resume, end, thaw;                // clock.cpp
Handler finalize, upsolving;
Handler reload, preview_reload, queue;                                      // judging.cpp
Handler add_team, patch_team, delete_team, add_account;                     // people.cpp
Handler ignore, overrule, mark_answered;                                    // rulings.cpp
Handler balloons, patch_balloon, prints, print, ask_to_print, patch_print;  // errands.cpp
Handler booklet;                                                            // booklet.cpp
Handler routes;                                                             // routes.cpp

}  // namespace handle

// 201, with the new object and where it is.
http::Response created(const Call& call, Topic topic, Id id);

// Throws a Refusal unless the viewer may see the standings.
void require_standings(const View& view);

// The division that `group_id` names, or none. Throws InputError.
Id asked_division(const Call& call, const View& view);

}  // namespace judge

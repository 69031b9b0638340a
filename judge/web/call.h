#pragma once

#include "contest/award_ceremony.h"
#include "contest/contest.h"
#include "hosting/refusal.h"
#include "web/feed.h"
#include "web/fields.h"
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

// What outlives one request.
struct Site {
  Contest& contest;
  std::string id;
  SharedLines feed_lines;
  WholeBoard scoreboards[3];  // in the order of Board
  PageParts pages[3];
  KeptReply reveal;
  KeptRanks histories[2][limits::kDivisions + 1];  // the public's and the jury's, by division

  // Cookies are shared between ports, and two contests may run on one machine.
  std::string cookie_name() const { return "judge_" + id; }
  std::string path(std::string_view rest) const {
    return "/api/contests/" + id + '/' + std::string(rest);
  }
};

// One request that has passed every check of its route.
struct Call {
  Site& site;
  Contest& contest;
  const http::Request& request;
  RequestFields& fields;
  std::optional<Login> login;
  Viewer viewer;
  std::string id;  // the route's {id}
  Topic topic;     // of a route that several kinds of object share
  std::optional<RequestKey> key;
  std::optional<Id> made;  // by an earlier try with that key, which got no reply

  View view() const { return contest.ledger().view(viewer); }
  Deed deed() const { return {viewer, key}; }

  // Carries out a change, unless that earlier try did. Returns what it made.
  template <typename Act>
  Id once(Act act) const {
    if (made) return *made;
    if constexpr (std::is_void_v<decltype(act(deed()))>) {
      act(deed());
      return 0;
    } else {
      return act(deed());
    }
  }
};

inline http::Response json_reply(const json::value& value, int status = 200) {
  return {status, "application/json", to_json(value) + '\n'};
}

// What answers each route, by the file that defines it.
namespace handle {

using Handler = http::Response(const Call&);

Handler session, login, logout;                                                // sessions.cpp
Handler version, contests, contest, access, state, account, item, event_feed;  // lookups.cpp
Handler list, log;                                                             // lists.cpp
Handler scoreboard, progress;                                                  // standings.cpp
Handler history, reveal;                                                       // ceremony.cpp
Handler statement, attachments;                                                // statements.cpp
Handler tests;                                                                 // test_files.cpp
Handler submit, start_trial, trial, clarify, start_window;                     // posts.cpp
Handler files, details;                                                        // details.cpp
Handler patch_contest, start, extend, pause, resume, end, thaw;                // clock.cpp
Handler finalize, upsolving;
Handler reload, preview_reload, queue;      // judging.cpp
Handler workers, patch_worker;              // workers.cpp
Handler add_team, patch_team, delete_team;  // people.cpp
Handler add_account, delete_account, reset_password;
Handler rejudgings, rejudging, rejudge, apply, cancel;  // rejudges.cpp
Handler ignore, overrule, mark_answered;
Handler balloons, patch_balloon, prints, print, ask_to_print, patch_print;  // errands.cpp
Handler routes;                                                             // routes.cpp

}  // namespace handle

// 201, with the new object and where it is.
http::Response created(const Call& call, Topic topic, Id id);

// The page that `limit`, `after`, `before` and `order` ask for, which by default is all.
IdRange asked_range(const Call& call);

// Throws a Refusal unless the viewer may see the standings.
void require_standings(const View& view);

// The division that `group_id` names, or none. Throws InputError.
Id asked_division(const Call& call, const View& view);

}  // namespace judge

#pragma once

#include "hosting/refusal.h"
#include "site/fields.h"
#include "site/values.h"
#include "site/web_site.h"

namespace judge {

// One request that has passed every check of its route.
struct SharedCall {
  WebSite& web_site;
  Host& host;
  const http::Request& request;
  RequestFields& fields;
  std::optional<Login> login;
  Viewer viewer;
  std::string id;      // the route's {id}
  http::Fields parts;  // and its other segments in braces
  std::optional<RequestKey> key;
  std::optional<Id> made;  // by an earlier try with that key, which got no reply

  std::unique_ptr<Outlook> outlook() const { return web_site.outlook(viewer); }
  const History& history() const { return host.keeper().history(); }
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

// What answers each shared route, by the file that defines it.
namespace handle {

using SharedHandler = http::Response(const SharedCall&);

SharedHandler session, login, logout, change_password;        // sessions.cpp
SharedHandler statement, attachments;                         // statements.cpp
SharedHandler tests;                                          // test_files.cpp
SharedHandler start_trial, trial;                             // uploads.cpp
SharedHandler files, details;                                 // details.cpp
SharedHandler workers, patch_worker;                          // workers.cpp
SharedHandler rejudgings, rejudging, rejudge, apply, cancel;  // rejudges.cpp
SharedHandler log, delete_account, reset_password;            // jury.cpp

}  // namespace handle

Verdict verdict_among(const std::string& code, const Strings& codes);  // throws InputError

// The page that `limit`, `after`, `before` and `order` ask for, which by default is all.
IdRange asked_range(const SharedCall& call);

}  // namespace judge
